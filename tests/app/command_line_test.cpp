#include "minipong/base/strings.hpp"
#include "minipong/render/image.hpp"

#include "support/catch.hpp"
#include "support/scratch.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>
#include <sys/wait.h>

using namespace minipong;
using nlohmann::json;

namespace {

std::string program() {
    return platform::Handle<char, SDL_free>(SDL_GetBasePath()).get() + std::string("minipong");
}

/// Runs the real program with no display, in a folder of its own.
struct Run {
    explicit Run(const std::string& arguments, const std::string& setUp = "true",
                 const std::string& command = "'" + program() + "'") {
        const std::string line =
            fmt::format("cd '{}' && {} && env -u DISPLAY -u WAYLAND_DISPLAY -u SDL_VIDEODRIVER -u "
                        "XDG_DATA_HOME HOME=\"$PWD\" XDG_RUNTIME_DIR=\"$PWD\" {} {} >out 2>errors",
                        folder.folder().string(), setUp, command, arguments);
        status = WEXITSTATUS(std::system(line.c_str()));
        out = folder.read("out");
        errors = folder.read("errors");
    }

    std::vector<json> states() const {
        std::vector<json> all;
        for (const std::string_view line : split(trimmed(out), "\n")) {
            all.push_back(json::parse(line));
        }
        return all;
    }

    int pixelsOf(settings::Colour colour) const {
        const render::Image image = render::loadPicture(folder / "shot.png");
        int count = 0;
        for (int y = 0; y < image.height(); ++y) {
            for (int x = 0; x < image.width(); ++x) {
                count += image.at(x, y) == colour ? 1 : 0;
            }
        }
        return count;
    }

    test::Scratch folder;
    int status = 0;
    std::string out;
    std::string errors;
};

} // namespace

TEST_CASE("The exit status tells fine from a bad value from bad usage") {
    const auto [arguments, status, message] = GENERATE(table<std::string, int, std::string>({
        {"--help", 0, ""},
        {"--version", 0, ""},
        {"check", 0, ""},
        {"check missing.json", 1, "missing.json: cannot be read"},
        {"check .", 0, ""},
        {"simulate --inputs", 2, "--every"},
        {"simulate --inputs --every 1 --autoplay", 2, "--autoplay"},
        {"simulate --set game.fps=1", 1, "game.fps is 1"},
        {"simulate --preset nope", 1, "racket"},
        {"simulate --level 41", 1, "levels 1 to 40"},
        {"--data-dir data", 1, "no display"},
        {"--nonsense", 2, "--nonsense"},
        {"--seconds 1", 2, "--seconds"},
        {"simulate --set r", 2, "KEY=VALUE"},
        {"simulate --mode tennis", 2, "tennis"},
        {"simulate --seconds nan", 2, "--seconds"},
        {"simulate --every 0", 2, "--every"},
    }));
    const Run run(arguments);
    CAPTURE(arguments);
    CHECK(run.status == status);
    CHECK_THAT(run.errors, mentions(message));
    CHECK(run.errors.empty() == (status == 0));
    CHECK(run.out.empty() == (status != 0));
}

TEST_CASE("simulate prints the state at tick 0, every N ticks and at the end, and stores nothing") {
    const Run run(
        R"(simulate --mode sandbox --seconds 1 --every 100 --set model.ball.count=1 --set 'model.ball.pos={"x":700,"y":50}' --set 'model.ball.vel={"x":200,"y":0}')");
    const std::vector<json> states = run.states();
    REQUIRE(states.size() == 4);
    CHECK(states[0]["tick"] == 0);
    CHECK(states[2]["tick"] == 200);
    CHECK(states[3]["tick"] == 240);
    CHECK(states[3]["seconds"] == 1.0);
    CHECK(states[3]["balls"][0]["x"].get<double>() == Approx(684));
    CHECK(states[3]["balls"][0]["vx"] == -200);
    CHECK(std::distance(std::filesystem::directory_iterator(run.folder.folder()), {}) == 2);
}

TEST_CASE("Every mode and preset runs under autoplay, the same for one seed") {
    const std::string game =
        GENERATE("--mode breakout", "--mode minipong", "--mode pong", "--mode psychopong", "--mode sandbox",
                 "--preset tutorial", "--preset twenty-balls", "--preset racket", "--preset tilt",
                 "--preset psycho-breakout", "--preset classic-breakout");
    const Run run("simulate --autoplay --seconds 20 --seed 5 --screenshot shot.png " + game);
    CAPTURE(game);
    REQUIRE(run.status == 0);
    REQUIRE(run.errors.empty());
    CHECK(run.states().back()["tick"] > 0);
    CHECK(run.out == Run("simulate --autoplay --seconds 20 --seed 5 " + game).out);
    CHECK(run.out != Run("simulate --autoplay --seconds 20 --seed 6 " + game).out);
}

TEST_CASE("check --json prints effective settings or level counts, going by the file's content") {
    CHECK(json::parse(Run("check --json levels.json", R"(echo '{"game": {"lives": "7"}}' >levels.json)")
                          .out)["settings"]["game"]["lives"] == 7);
    const Run run("check --json init.json",
                  R"(echo '{"levels": [{"title": "T", "bricks": ["d#"]}]}' >init.json)");
    CHECK(json::parse(run.out) ==
          json::parse(R"({"levels": [{"title": "T", "author": "", "bricks": 2, "required": 1}]})"));
}

TEST_CASE("--record replaces a replay, but no other file") {
    const std::string record = "simulate --seconds 1 --record file";
    CHECK(Run(record, "'" + program() + "' " + record + " >out").status == 0);
    const Run run(record, "echo '{}' >file");
    CHECK(run.status == 1);
    CHECK(run.folder.read("file") == "{}\n");
}

TEST_CASE("simulate --replay exits 1, naming the tick, if the game diverges") {
    const std::string record = "'" + program() + "' simulate --autoplay --seconds 5 --record file >out";
    CHECK(Run("simulate --replay file --set model.ball.r=30", record).status == 0);
    const Run run("simulate file", record + R"( && sed -i 's/"r":8/"r":9/' file)");
    CHECK(run.status == 1);
    CHECK_THAT(run.errors, mentions("at tick 480"));
}

TEST_CASE("The program finds its files when started through a link from another folder") {
    const Run run("simulate --seconds 0 --screenshot shot.png", "ln -s '" + program() + "' link", "./link");
    CHECK(run.status == 0);
    CHECK(run.errors.empty());
}

TEST_CASE("A screenshot shows the ball in its colour and size, above all else, even in the dark") {
    const Run run("simulate --seconds 0 --screenshot shot.png --set view.ball.style=flat --set "
                  "view.ball.color=#ff00fe --set model.ball.r=50");
    // The field of 600 is 648 pixels high.
    CHECK(run.pixelsOf(settings::rgb(0xff00fe)) == Approx(3.1416 * 54 * 54).epsilon(0.03));
}

TEST_CASE("A ball image is drawn in the ball's place, and one that cannot be read falls back on the colour") {
    const std::string arguments =
        "simulate --preset tutorial --seconds 0 --screenshot shot.png --set view.ball.image=ball.svg";
    const Run good(
        arguments,
        R"(echo '<svg width="8" height="8"><rect width="8" height="8" fill="#0000fe"/></svg>' >ball.svg)");
    CHECK(good.pixelsOf(settings::rgb(0x0000fe)) > 1000);
    const Run bad(arguments, "echo nonsense >ball.svg");
    CHECK_THAT(bad.errors, mentions("cannot read \"ball.svg\""));
    CHECK(bad.pixelsOf(settings::rgb(0x55aa55)) > 800);
}

TEST_CASE("With --inputs each line holds until the next state, and the end of the input ends the run") {
    const Run run(
        "simulate --inputs --every 120 --mode pong --set game.opponent=human <in",
        R"(printf '%s\r\n' '{"pointer": 100}' '' '[{}, {"move": 1, "fast": true}]' '{"Move": -0.5, "pick": 0}' >in)");
    const std::vector<json> states = run.states();
    CHECK(run.errors == "");
    REQUIRE(states.size() == 4);
    CHECK(states[1]["paddles"][0]["y"] == 40);
    CHECK(states[1]["paddles"][1]["y"] == 240);
    CHECK(states[1]["balls"][0]["x"] != 400);
    CHECK(states[2]["paddles"][0]["y"] == 40);
    CHECK(states[2]["paddles"][1]["y"] == 480);
    CHECK(states[3]["paddles"][0]["y"] == 0);
    CHECK(states[3]["tick"] == 360);
}

TEST_CASE("A bad line of input ends the run, and is named") {
    const auto [line, message] = GENERATE(table<std::string, std::string>({
        {R"({"move": 2})", "standard input, line 2: move is 2, but must be a number from -1 to 1"},
        {"[{}, {}]", "of whom there are 1"},
        {"7", "must be an object"},
        {"{move: 1}", "standard input, line 2"},
        {std::string(5000, ' '), "limit of 4096 bytes"},
    }));
    const Run run("simulate --inputs --every 1 <in", "printf '%s\\n' '{}' '" + line + "' '{}' >in");
    CHECK(run.status == 1);
    CHECK(run.states().size() == 2);
    CHECK_THAT(run.errors, mentions(message));
}

TEST_CASE(
    "check --json lists a data folder's games and records, and changes nothing in it, even if damaged") {
    const std::string played = std::filesystem::absolute("tests/fixtures/played-with-1.0/data");
    const Run run("check --json data",
                  "cp -r '" + played + "' data && echo junk >data/saves/pong-1.json && cp -r data before");
    CHECK(run.status == 0);
    CHECK_THAT(run.errors, mentions("pong-1.json: is damaged"));
    const json report = json::parse(run.out);
    CHECK(report["games"].size() == 7);
    CHECK(std::ranges::count(report["games"],
                             json{{"mode", "pong"}, {"level", 1}, {"score", {3, 0}}, {"seconds", 60.2}}) ==
          1);
    CHECK(report["records"].size() == 6);
    CHECK(std::system(fmt::format("cd '{}' && diff -r before data", run.folder.folder().string()).c_str()) ==
          0);
}

TEST_CASE("check lists the perks, and another program sees each offer before it picks") {
    const json perks =
        Run("check --json '" + absolute(Path("config/perks.json")).string() + "'").states().at(0).at("perks");
    CHECK(std::ranges::contains(perks, json{{"name", "arc"}, {"family", "storm"}, {"levels", 3}}));

    const Run run(R"(simulate --mode gauntlet --inputs --every 240 --set game.closedFloor=true )"
                  R"(--set 'game.perks={"thundercloud": 3, "fork": 3, "echo": 3}' <lines)",
                  R"(yes '{"pick": 1}' | head -n 60 >lines)");
    const std::vector<json> states = run.states();
    const auto offered =
        std::ranges::find_if(states, [](const json& state) { return state.contains("offers"); });
    REQUIRE(states.end() - offered > 1);
    const std::string name = offered->at("offers").at(1);
    CHECK(std::next(offered)->at("perks").at(name) == offered->at("perks").value(name, 0) + 1);
}
