#include "minipong/settings/idle_values.hpp"

#include "minipong/base/text.hpp"
#include "minipong/settings/declaration.hpp"
#include "minipong/settings/labels.hpp"

namespace minipong::settings {
namespace {

using game::Mode;

/// Settings to try values on. One serves for all trials, since a declaration is slow to make.
class Trial {
public:
    /// Starts again from `settings`.
    const Declaration& of(const Settings& settings) {
        settings_ = settings;
        return declaration_;
    }

    const Declaration& declaration() const { return declaration_; }

    bool changes(const Settings& settings, const std::string& path, const Json& value) {
        of(settings).at(path).set(value);
        return settings_ != settings;
    }

private:
    Settings settings_;
    Declaration declaration_{settings_};
};

class IgnoredValues {
public:
    IgnoredValues(const Layer& file, const FileUse& use, Problems& problems)
        : file_(&file), use_(&use), problems_(&problems) {}

    void checkGeneral(const std::string& path, const Json& value) {
        const std::vector<Mode> all = game::allModes();
        const std::vector<Mode>& modes = use_->startModes.empty() ? all : use_->startModes;
        const auto works = [&](Mode mode) { return unmetNeed(path, mode).empty(); };
        if (!hasNeeds(path) || !trial_.changes(defaultsFor(modes.front()), path, value) ||
            std::ranges::any_of(modes, works) || restatesTutorial(path, value, modes.front())) {
            return;
        }
        const Text reason = unmetNeed(path, modes.front());
        warn(path, std::ranges::any_of(all, works)
                       ? tr("{key} has no effect in {mode}, which this file opens in: {reason}", path,
                            modes.front()->name, reason)
                       : tr("{key} has no effect: {reason}", path, reason));
    }

    void checkFor(Mode mode, const std::string& path) {
        if (const Text reason = hasNeeds(path) ? unmetNeed(path, mode) : Text(); !reason.empty()) {
            warn(keyWithin(mode, path), tr("{key} has no effect: {reason}", keyWithin(mode, path), reason));
        }
    }

private:
    bool hasNeeds(const std::string& path) const { return !trial_.declaration().at(path).needs.empty(); }

    /// Empty if all are met.
    Text unmetNeed(const std::string& path, Mode mode) {
        const std::vector<Need>& needs = trial_.of(settingsIn(mode)).at(path).needs;
        const auto unmet = std::ranges::find_if(needs, [](const Need& need) { return !need.isMet(); });
        return unmet == needs.end() ? Text() : unmet->reason;
    }

    bool restatesTutorial(const std::string& path, const Json& value, Mode mode) {
        if (settingsIn(mode).look.hud != HudStyle::captions) {
            return false;
        }
        Settings tutorial = defaultsFor(mode);
        use_->tutorial().applyTo(tutorial);
        return !trial_.changes(tutorial, path, value);
    }

    const Settings& settingsIn(Mode mode) {
        if (!settings_[mode]) {
            settings_[mode] = use_->settingsIn(mode);
        }
        return settings_[mode].value();
    }

    void warn(const std::string& key, const Text& cause) {
        if (!problems_->isFull()) {
            problems_->warn(file_->cite({key}).message(cause));
        }
    }

    const Layer* file_;
    const FileUse* use_;
    Problems* problems_;
    Trial trial_;
    game::PerMode<std::optional<Settings>> settings_{};
};

} // namespace

bool isListing(const Layer& file) {
    // There are about 200 settings, and a tutorial file gives some 50.
    constexpr std::size_t kMostByHand = 130;
    return file.general().size() > kMostByHand;
}

void warnOfIgnoredValues(const Layer& file, const FileUse& use, Problems& problems) {
    IgnoredValues ignored(file, use, problems);
    if (!isListing(file)) {
        for (const auto& [path, value] : file.general()) {
            ignored.checkGeneral(path, *value);
        }
    }
    for (const Mode mode : game::allModes()) {
        for (const auto& [path, value] : file.onlyFor(mode)) {
            ignored.checkFor(mode, path);
        }
    }
}

void warnOfCancelledValues(const Layer& file, Mode mode, Problems& problems) {
    if (file.onlyFor(mode).empty()) {
        return;
    }
    Trial trial;
    const Settings defaults = defaultsFor(mode);
    for (const auto& [restated, usual] : file.onlyFor(mode)) {
        if (trial.changes(defaults, restated, *usual)) {
            continue;
        }
        // Each general value is tried, since `count` also cancels `model.balls`, and `speed` a `vel`.
        for (const auto& [path, value] : file.general()) {
            const Declaration& declaration = trial.of(defaults);
            const Setting& setting = declaration.at(path);
            setting.set(*value);
            const Json wanted = setting.get();
            declaration.at(restated).set(*usual);
            const bool isReplaced = path != restated && file.onlyFor(mode).contains(path);
            if (setting.get() != wanted && !isReplaced && !problems.isFull()) {
                const std::string key = keyWithin(mode, restated);
                problems.warn(file.cite({path, key})
                                  .message(tr("{key} has no effect in {mode}, since {other} sets the default "
                                              "again; remove that key to have your value there too",
                                              path, mode->name, key)));
            }
        }
    }
}

} // namespace minipong::settings
