#include "minipong/app/configuration.hpp"

#include <utility>

namespace minipong::app {

Configuration::Configuration(settings::SettingsStack stack, Problems fileProblems,
                             const std::optional<Path>& dataFolder, Notices& notices)
    : stack_(std::move(stack)), fileProblems_(std::move(fileProblems)), notices_(&notices),
      preferences_(dataFolder, passing_) {
    refresh();
}

Configuration::~Configuration() {
    retryPreferences();
}

const settings::Settings& Configuration::of(game::Mode mode) {
    if (!resolved_[mode]) {
        resolved_[mode] = stack_.resolve(mode, standing_);
        notices_->setStanding(standing_);
    }
    return *resolved_[mode];
}

void Configuration::choose(const std::string& path, const std::string& value) {
    preferences_.choose(path, value, stack_.file(), passing_);
    refresh();
}

void Configuration::forget(const std::vector<std::string>& paths) {
    preferences_.forget(paths, passing_);
    refresh();
}

settings::Settings Configuration::settingsOfPreset(const Path& preset) const {
    settings::SettingsStack stack = stack_;
    Problems shownWhenEntered;
    stack.loadFile(preset, shownWhenEntered);
    stack.setCommandLine({});
    return stack.resolve(stack.startMode().value_or(game::Mode()), shownWhenEntered);
}

void Configuration::enterPreset(const Path& preset) {
    settings::SettingsStack before = beforePreset_.value_or(stack_);
    loadFile(preset);
    beforePreset_ = std::move(before);
}

void Configuration::leavePreset() {
    if (!beforePreset_) {
        return;
    }
    // The file is read again, since it may have been edited meanwhile.
    stack_ = *beforePreset_;
    loadFile(Path(file()));
}

void Configuration::loadFile(const Path& file) {
    beforePreset_.reset();
    fileProblems_ = {};
    if (!file.empty()) {
        stack_.loadFile(file, fileProblems_);
    }
    watch_ = FileWatch(file);
    refresh();
}

storage::RuleSource Configuration::ruleSource(game::Mode mode) {
    settings::SettingsStack fileAlone = stack_;
    fileAlone.setOptions({});
    fileAlone.setCommandLine({});
    Problems shownElsewhere;
    const bool isUsual = stack_.isUsualFile() || file().empty();
    return {of(mode).rules, isUsual ? "" : resolvedPath(file()).string(),
            fileAlone.resolve(mode, shownElsewhere).rules};
}

void Configuration::watchFile(double seconds, game::Mode mode) {
    constexpr double kLookSeconds = 0.1;
    constexpr double kRetrySeconds = 3;
    sinceRetry_ += seconds;
    if (sinceRetry_ >= kRetrySeconds) {
        retryPreferences();
    }
    sinceLook_ += seconds;
    if (sinceLook_ < kLookSeconds) {
        return;
    }
    sinceLook_ = 0;
    if (!watch_.hasChanged()) {
        return;
    }
    ++reloads_;
    settings::SettingsStack edited = stack_;
    fileProblems_ = {};
    edited.loadFile(file(), fileProblems_);
    edited.resolve(mode, fileProblems_);
    if (!fileProblems_.hasErrors()) {
        hasNewStartMode_ = hasNewStartMode_ || edited.startMode() != stack_.startMode();
        stack_ = std::move(edited);
    }
    refresh();
}

void Configuration::retryPreferences() {
    sinceRetry_ = 0;
    Problems toldBefore;
    preferences_.retry(toldBefore);
}

void Configuration::refresh() {
    if (stack_.isUsualFile()) {
        preferences_.dropOvertaken(stack_.file(), passing_);
    }
    stack_.setOptions(preferences_.over(stack_.file(), passing_));
    notices_->add(std::exchange(passing_, {}));
    standing_ = fileProblems_;
    resolved_ = {};
    ++revision_;
}

} // namespace minipong::app
