#include "minipong/app/configuration.hpp"

#include <utility>

namespace minipong::app {
namespace {

settings::Settings withPreset(settings::Settings own, const settings::SettingsStack& preset,
                              Problems& problems) {
    settings::Settings given = preset.resolve(own.rules.mode, problems);
    own.rules = std::move(given.rules);
    if (preset.file().gives("view")) {
        given.look.reducedMotion = own.look.reducedMotion;
        given.look.largeText = own.look.largeText;
        own.look = std::move(given.look);
    }
    return own;
}

} // namespace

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
        const settings::Settings own = stack_.resolve(mode, standing_);
        resolved_[mode] = preset_ ? withPreset(own, *preset_, standing_) : own;
        notices_->setStanding(standing_);
    }
    return resolved_[mode].value();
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
    Problems shownWhenEntered;
    settings::SettingsStack stack = stackWith(preset, shownWhenEntered);
    stack.setCommandLine({});
    const game::Mode mode = stack.startMode().value_or(game::Mode());
    return withPreset(stack_.resolve(mode, shownWhenEntered), stack, shownWhenEntered);
}

void Configuration::enterPreset(const Path& preset) {
    preset_ = stackWith(preset, passing_);
    refresh();
}

void Configuration::leavePreset() {
    if (std::exchange(preset_, std::nullopt)) {
        refresh();
    }
}

void Configuration::loadFile(const Path& file) {
    preset_.reset();
    fileProblems_ = {};
    stack_.loadFile(file, fileProblems_);
    watch_ = FileWatch(file);
    refresh();
}

void Configuration::addPerkFile(const Path& file) {
    stack_.addPerkFile(file);
    refresh();
}

storage::RuleSource Configuration::ruleSource(game::Mode mode) {
    settings::SettingsStack fileAlone = preset_.value_or(stack_);
    fileAlone.setOptions({});
    fileAlone.setCommandLine({});
    Problems shownElsewhere;
    const bool isUsual = fileAlone.isUsualFile() || fileAlone.path().empty();
    return {of(mode).rules, isUsual ? "" : resolvedPath(fileAlone.path()).string(),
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
    watchPerks();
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

void Configuration::watchPerks() {
    bool hasChanged = false;
    for (const Path& path : stack_.perkFiles().paths()) {
        hasChanged = perkWatches_.try_emplace(path, path).first->second.hasChanged() || hasChanged;
    }
    if (hasChanged) {
        ++reloads_;
        stack_.perkFiles().forget();
        if (preset_) {
            preset_->perkFiles().forget();
        }
        refresh();
    }
}

void Configuration::retryPreferences() {
    sinceRetry_ = 0;
    Problems toldBefore;
    preferences_.retry(toldBefore);
}

settings::SettingsStack Configuration::stackWith(const Path& preset, Problems& problems) const {
    settings::SettingsStack stack = stack_;
    stack.loadFile(preset, problems);
    return stack;
}

void Configuration::refresh() {
    if (stack_.isUsualFile()) {
        preferences_.dropOvertaken(stack_.file(), passing_);
    }
    const settings::Layer options = preferences_.over(stack_.file(), passing_);
    stack_.setOptions(options);
    if (preset_) {
        preset_->setOptions(options);
    }
    notices_->add(std::exchange(passing_, {}));
    standing_ = fileProblems_;
    resolved_ = {};
    ++revision_;
}

} // namespace minipong::app
