#include "minipong/play/game_store.hpp"

#include <utility>

namespace minipong::play {
namespace {

bool writeReplayTo(const Path& file, const storage::Replay& replay, Problems& problems) {
    try {
        writeFileSafely(file, writeReplay(replay));
        return true;
    } catch (const FileError& error) {
        problems.warn(messageOf(error));
        return false;
    }
}

} // namespace

GameStore::GameStore(app::Context& context, std::optional<storage::SaveSlot> slot)
    : context_(&context), hasJournal_(slot && slot->hasJournal()), isNew_(!slot) {
    if (const std::optional<storage::Saves> saves = context.saves()) {
        slot_ = std::make_shared<storage::SaveSlot>(slot ? *std::move(slot) : saves->newSlot());
    }
}

void GameStore::save(const storage::GameInfo& info, timeline::Timeline& timeline) {
    app::BackgroundWriter& writer = context_->writer;
    if (!slot_) {
        writer.start();
        return;
    }
    const game::World& world = timeline.world();
    if (std::exchange(isNew_, false)) {
        writer.add(this, [saves = context_->saves().value(), mode = world.rules.mode](Problems& problems) {
            saves.removeUnplayed(mode, problems);
            return true;
        });
    }

    // Recording cannot fail, so it is a job of its own that is never run twice or left out.
    const auto record = [&](auto news) {
        writer.add(&timeline, [slot = slot_, news = std::move(news)](Problems& /*problems*/) {
            slot->record(news);
            return true;
        });
    };
    timeline::Segment changes = timeline.takeChanges();
    if (std::exchange(hasJournal_, true)) {
        record(std::move(changes));
    } else {
        record(timeline.past());
    }

    writer.add(slot_.get(), [slot = slot_,
                             game = storage::SavedGame{info, world, storage::timeNow()}](Problems& problems) {
        if (game.world.outcome == game::Outcome::playing) {
            return slot->write(game, problems);
        }
        slot->clear();
        return true;
    });
    writer.start();
}

void GameStore::keepReplay(storage::Replay replay, bool hasBegun) {
    const auto shared = std::make_shared<const storage::Replay>(std::move(replay));
    std::error_code unreadable;
    if (const Path& file = context_->recordFile; !file.empty() && (hasBegun || !exists(file, unreadable))) {
        context_->writer.add(
            &file, [file, shared](Problems& problems) { return writeReplayTo(file, *shared, problems); });
    }
    if (const std::optional<Path>& folder = context_->dataFolder; folder && hasBegun) {
        context_->writer.add(&folder, [folder, shared](Problems& problems) {
            return keepLastReplay(*folder, *shared, problems);
        });
    }
}

} // namespace minipong::play
