#include "minipong/settings/settings.hpp"

namespace minipong::settings {

Settings defaultsFor(game::Mode mode) {
    using game::Mode;
    Settings settings;
    game::Rules& rules = settings.rules;
    rules.mode = mode;
    if (mode == Mode::minipong) {
        rules.scoring.paddleHit = 1;
        rules.ball.start.speed = {420, 420};
        rules.ball.speedUp = {.perSecond = 0, .perReturn = 0.07, .limit = 12};
    }
    if (game::isDuel(mode)) {
        rules.ball.start.speed = {400, 400};
        rules.ball.speedUp = {.perSecond = 0, .perReturn = 0.07, .limit = 10};
        rules.ball.minAngle = 24;
    }
    if (mode == Mode::psychopong) {
        rules.turning.gain = 5;
    }
    if (mode == Mode::sandbox) {
        rules.ball.count = 12;
        rules.ball.start.speed = {120, 420};
        rules.ball.speedUp.perSecond = 0;
        rules.ball.minAngle = 0;
    }
    return settings;
}

std::optional<Path> findFile(const Settings& settings, const std::string& name) {
    const Path file = pathOf(name);
    for (const Path& candidate : {settings.folder / file, settings.folder / ".." / file, file}) {
        std::error_code unreadable;
        if (is_regular_file(candidate, unreadable)) {
            return candidate;
        }
    }
    return std::nullopt;
}

const std::string& ballImageFile(const Look& look) {
    const auto named = look.images.find(look.ballImage);
    return named == look.images.end() ? look.ballImage : named->second;
}

} // namespace minipong::settings
