#pragma once

#include "minipong/settings/settings_stack.hpp"

#include "support/scratch.hpp"

namespace minipong::test {

/// A settings file with the given text, loaded as the game would.
struct Loaded {
    explicit Loaded(std::string_view fileText, const std::vector<std::string>& assignments = {}) {
        stack.loadFile(scratch.write("init.json", fileText), problems);
        stack.setCommandLine(settings::Layer::fromAssignments(assignments, "--set", problems));
        settings = of(stack.startMode().value_or(game::kBreakout));
    }

    settings::Settings of(game::Mode mode) {
        settings::Settings resolved = stack.resolve(mode, problems);
        resolved.folder.clear();
        return resolved;
    }

    std::string messages() const { return messagesOf(problems); }

    Scratch scratch;
    settings::SettingsStack stack{"config", "config/init.json"};
    Problems problems;
    settings::Settings settings;
};

} // namespace minipong::test
