#include "minipong/app/context.hpp"

#include "minipong/data/text.hpp"
#include "minipong/storage/old_sets.hpp"

#include <random>

namespace minipong::app {
namespace {

storage::Records loadRecords(const std::optional<data::Path>& dataFolder, Notices& notices) {
    data::Problems problems;
    if (!dataFolder) {
        problems.warn(text::kNoDataFolder);
    }
    storage::Records records(dataFolder, problems);
    if (dataFolder) {
        enrolSetsOfOldSaves(records, storage::Saves(*dataFolder, storage::StoredFile::Care::readOnly));
    }
    notices.add(problems);
    return records;
}

} // namespace

Context::Context(const Setup& setup, const Arguments& arguments, data::Problems problems)
    : resources(setup.resources), dataFolder(dataFolderFor(arguments)), seed(arguments.seed),
      autoplay(arguments.autoplay), recordFile(arguments.record), mode(setup.choice.mode),
      levels(setup.choice.levels), configuration(setup.settings, std::move(problems), dataFolder, notices),
      records(loadRecords(dataFolder, notices)), window(settings().window), audio(resources.sounds()),
      canvas(window.renderer(), resources) {
    window.setIcon(*view::loadSvg(resources.icons() / "app.svg", {64, 64}).surface());
}

std::uint64_t Context::nextSeed() const {
    return seed ? *seed : std::random_device()();
}

void Context::keepRecords() {
    if (std::optional<storage::Records> unsaved = records.takeUnsaved()) {
        writer.add(&records, [copy = *std::move(unsaved)](data::Problems& problems) mutable {
            return copy.save(problems);
        });
    }
}

std::optional<storage::Saves> Context::saves() const {
    return dataFolder ? std::optional(storage::Saves(*dataFolder)) : std::nullopt;
}

void Context::sound(ui::Feedback feedback) {
    if (feedback != ui::Feedback::none) {
        sound(feedback == ui::Feedback::moved ? data::Sound::menuMove : data::Sound::menuSelect);
    }
}

} // namespace minipong::app
