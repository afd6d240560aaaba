#include "minipong/cli/command_line.hpp"

#include "minipong/base/strings.hpp"
#include "minipong/settings/rule_names.hpp"

#include <CLI/CLI.hpp>

namespace minipong::cli {
namespace {

CLI::Option* addPath(CLI::App& app, const char* name, Path& path, const char* help) {
    const auto take = [&path](const std::string& word) { path = pathOf(word); };
    return app.add_option_function<std::string>(name, take, help)->type_name("FILE");
}

void addSettingsOptions(CLI::App& app, Arguments& arguments) {
    const auto isAssignment = [](const std::string& word) {
        return word.contains('=') ? "" : "needs KEY=VALUE";
    };
    std::vector<std::string> modes;
    for (const game::Mode mode : game::allModes()) {
        modes.emplace_back(mode->id);
    }

    CLI::Option* config = addPath(app, "--config", arguments.config, "Other settings than init.json");
    app.add_option("--preset", arguments.preset, "The settings config/presets/NAME.json")
        ->type_name("NAME")
        ->excludes(config);
    app.add_option("--set", arguments.assignments, "One setting, such as model.ball.r=4; repeatable")
        ->type_name("KEY=VALUE")
        ->allow_extra_args(false)
        ->multi_option_policy(CLI::MultiOptionPolicy::TakeAll)
        ->check(isAssignment);
    app.add_option("--mode", arguments.mode, "Skip the title")
        ->transform(CLI::IsMember(modes, CLI::ignore_case));
    addPath(app, "--data-dir", arguments.dataFolder, "Where saves, records, options and your level sets live")
        ->type_name("DIR");
}

void addGameOptions(CLI::App& app, Arguments& arguments) {
    addSettingsOptions(app, arguments);
    addPath(app, "FILE", arguments.file, "Settings, perks, a level set or a replay");
    addPath(app, "--levels", arguments.levels, "A level set");
    app.add_option("--level", arguments.level, "Level N of the set alone, from 1")->type_name("N");
    app.add_option("--seed", arguments.seed, "The same seed and input give the same game")->type_name("N");
    CLI::Option* autoplay = app.add_flag("--autoplay", arguments.autoplay, "The computer plays every paddle");
    std::map<std::string, game::Skill> skills;
    for (const game::Skill skill : allOf<game::Skill>()) {
        skills.emplace(nameOf(skill), skill);
    }
    app.add_option_function<std::string>(
           "--skill", [&arguments, skills](const std::string& name) { arguments.skill = skills.at(name); },
           "It plays as a person does")
        ->transform(CLI::IsMember(skills, CLI::ignore_case))
        ->needs(autoplay);
    CLI::Option* record = addPath(app, "--record", arguments.record, "Write a replay");
    CLI::Option* resume = app.add_flag("--resume", arguments.resume, "Go on with the game saved last");
    addPath(app, "--replay", arguments.replay, "Play a replay back")->excludes(record)->excludes(resume);
}

} // namespace

std::variant<Arguments, ExitStatus> parseCommandLine(int argc, const char* const* argv) {
    Arguments arguments;
    CLI::App app("Breakout, the Gauntlet, MiniPong, Pong, PsychoPong and a ball sandbox.", "minipong");
    app.option_defaults()->multi_option_policy(CLI::MultiOptionPolicy::TakeLast);
    app.set_version_flag("--version", "MiniPong " MINIPONG_VERSION);
    app.require_subcommand(0, 1);
    addGameOptions(app, arguments);
    addPath(app, "--edit", arguments.edit, "Open the level editor on a set, new or not");

    CLI::App* check =
        app.add_subcommand("check", "Validate settings, perks, a level set, a replay or a data folder");
    addSettingsOptions(*check, arguments);
    addPath(*check, "FILE", arguments.file,
            "Settings, perks, a level set, a replay or a data folder; your init.json if there is none");
    check->add_flag("--json", arguments.json, "Print what it holds, as JSON");

    CLI::App* simulate =
        app.add_subcommand("simulate", "Play with no display or sound, as fast as possible, printing JSON");
    addGameOptions(*simulate, arguments);
    const auto isDuration = [](const std::string& word) {
        return parseNumber(word).value_or(-1) >= 0 ? "" : "needs a number from 0";
    };
    simulate->add_option("--seconds", arguments.seconds, "Stop after this much game time")
        ->type_name("S")
        ->check(isDuration);
    CLI::Option* every =
        simulate->add_option("--every", arguments.every, "Also print the state at tick 0 and every N ticks")
            ->type_name("N")
            ->check(CLI::Range(1, std::numeric_limits<int>::max()).description(""));
    simulate
        ->add_flag("--inputs", arguments.inputs,
                   "After each state, read the players' input as a line of JSON")
        ->needs(every)
        ->excludes("--autoplay")
        ->excludes("--replay");
    simulate->add_flag("--full", arguments.full, "Also print where the bricks and pickups are");
    addPath(*simulate, "--screenshot", arguments.screenshot, "Draw the last frame")->type_name("PNG");

    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? ExitStatus::fine : ExitStatus::badUsage;
    }
    if (*check || *simulate) {
        arguments.verb = *check ? Verb::check : Verb::simulate;
    }
    return arguments;
}

} // namespace minipong::cli
