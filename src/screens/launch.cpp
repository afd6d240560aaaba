#include "minipong/screens/campaign.hpp"
#include "minipong/screens/gauntlet.hpp"
#include "minipong/screens/screens.hpp"

/// The ways into a game.
namespace minipong::screens {

void startGame(app::Context& context, const app::GameChoice& choice, const Path& preset) {
    if (preset.empty()) {
        context.configuration.leavePreset();
    } else {
        context.configuration.enterPreset(preset);
    }
    if (choice.mode->isRun) {
        startRun(context, choice.mode,
                 newTicket(context, choice.mode, context.configuration.of(choice.mode).rules.run.step));
        return;
    }
    context.mode = choice.mode;
    if (choice.levels->course.isInOrder()) {
        context.levels = choice.levels;
    }
    context.screens.popToTitle();
    context.screens.push(playScreen(context, choice));
}

void openMap(app::Context& context) {
    if (const storage::SharedSet campaign = campaignOf(context)) {
        context.configuration.leavePreset();
        context.screens.popToTitle();
        context.screens.push(levelsScreen(context, campaign));
    }
}

void resumeGame(app::Context& context, storage::ResumedGame resumed) {
    for (const Path& preset : context.configuration.presets()) {
        if (resolvedPath(preset).string() == resumed.saved.info.source.file &&
            resolvedPath(context.configuration.file()) != resolvedPath(preset)) {
            context.configuration.enterPreset(preset);
        }
    }
    context.mode = resumed.saved.world.rules.mode;
    context.screens.popToTitle();
    context.screens.push(context.mode->isRun ? runScreen(context, std::move(resumed))
                                             : playScreen(context, std::move(resumed)));
}

bool resumeGame(app::Context& context, const std::string& id) {
    Problems problems;
    std::optional<storage::ResumedGame> resumed = context.saves().value().resume(id, problems);
    context.notices.add(problems);
    if (!resumed) {
        return false;
    }
    resumeGame(context, *std::move(resumed));
    return true;
}

bool followStartMode(app::Context& context, std::optional<game::Mode> beingPlayed) {
    if (!context.configuration.takeNewStartMode() || context.settings().startMode == beingPlayed) {
        return false;
    }
    if (const std::optional<game::Mode> mode = context.settings().startMode) {
        startGame(context, {*mode, context.levels});
    } else {
        context.screens.popToTitle();
    }
    return true;
}

} // namespace minipong::screens
