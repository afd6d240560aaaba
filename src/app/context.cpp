#include "minipong/app/context.hpp"

#include "minipong/base/text.hpp"
#include "minipong/storage/old_sets.hpp"

#include <random>

namespace minipong::app {
namespace {

storage::Records loadRecords(const std::optional<Path>& dataFolder, Notices& notices) {
    Problems problems;
    if (!dataFolder) {
        problems.warn(tr("there is no folder for your data, so records and options will not be kept"));
    }
    storage::Records records(dataFolder, problems);
    if (dataFolder) {
        enrolSetsOfOldSaves(records, storage::Saves(*dataFolder, storage::StoredFile::Care::readOnly));
    }
    notices.add(problems);
    return records;
}

} // namespace

Context::Context(const LaunchOptions& options, Problems problems)
    : resources(options.resources), dataFolder(options.dataFolder), seed(options.seed),
      autoplay(options.autoplay), recordFile(options.recordFile), mode(options.mode),
      configuration(options.settings, std::move(problems), dataFolder, notices),
      records(loadRecords(dataFolder, notices)), window(settings().window), audio(resources.sounds()),
      canvas(window.renderer(), resources) {
    window.setIcon(*render::loadSvg(resources.icons() / "app.svg", {64, 64}).surface());
}

void Context::updateLayout() {
    // The longest message in the smallest window must still leave something to play on.
    constexpr double kMostOfThePage = 0.4;
    layout = gui::PageLayout(canvas.size());
    const gui::Page whole = page();
    const double banner =
        std::min(notices.banner(whole).measure(layout.area.width).y, kMostOfThePage * layout.area.height);
    layout.area.y = banner;
    layout.area.height -= banner;
}

std::uint64_t Context::nextSeed() const {
    return seed ? *seed : std::random_device()();
}

void Context::keepRecords() {
    if (std::optional<storage::Records> unsaved = records.takeUnsaved()) {
        writer.add(&records,
                   [copy = *std::move(unsaved)](Problems& problems) mutable { return copy.save(problems); });
    }
}

std::optional<storage::Saves> Context::saves() const {
    return dataFolder ? std::optional(storage::Saves(*dataFolder)) : std::nullopt;
}

void Context::sound(gui::Feedback feedback) {
    if (feedback != gui::Feedback::none) {
        sound(feedback == gui::Feedback::moved ? settings::Sound::menuMove : settings::Sound::menuSelect);
    }
}

} // namespace minipong::app
