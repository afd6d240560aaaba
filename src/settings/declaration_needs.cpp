#include "minipong/base/settings_text.hpp"
#include "minipong/base/strings.hpp"
#include "minipong/settings/declaration.hpp"

/// What each setting needs in order to have an effect.
namespace minipong::settings {

void Declaration::declareNeeds(const Settings& target) {
    using game::Mode;
    const game::Rules& rules = target.rules;
    const game::PaddleRules& paddle = rules.paddle;

    // A message gives the first need that is not met, so those that hold for any mode come first.
    need(text::kNeedsCaptions, [&target] { return target.look.hud == HudStyle::captions; },
         {"game.startGame", "game.stopGame", "game.pauseGame", "model.score.pos", "model.score.template",
          "view.score", "model.info", "view.info"});
    need(text::kNeedsRows, [&rules] { return rules.generated.rows > 0; },
         {"model.bricks.width", "model.bricks.height", "model.bricks.gap", "model.bricks.top"});
    need(text::kNeedsOpenFloor, [&rules] { return !rules.closedFloor; }, {"game.lives", "game.score.miss"});
    need(text::kNeedsTurning, [&rules] { return rules.turning.rate != 0 || rules.turning.gain != 0; },
         {"game.turning.maxRate", "game.turning.swing"});
    need(text::kNeedsNoList, [&rules] { return rules.ball.list.empty(); }, {"model.ball.count"});
    need(text::kNeedsSteady, [&rules] { return rules.ball.steady; }, {"model.paddle.shove"});
    need(text::kNeedsInertia, [&paddle] { return paddle.motion == game::PaddleMotion::inertia; },
         {"model.paddle.drag"});
    need(text::kNeedsGain, [&paddle] { return paddle.motion != game::PaddleMotion::direct; },
         {"model.paddle.acc", "model.paddle.maxSpeed"});
    need(text::kNeedsTilt, [&paddle] { return paddle.maxTilt > 0; }, {"model.paddle.tiltSpeed"});

    need(text::kNeedsBreakout, [&rules] { return rules.mode == Mode::breakout; },
         {"game.help", "game.score.brick", "game.score.combo", "model.ball.ploughs", "model.bricks"});
    need(text::kNeedsSolo, [&rules] { return rules.mode == Mode::breakout || rules.mode == Mode::minipong; },
         {"game.lives", "game.difficulty", "game.closedFloor", "game.score.paddleHit", "game.score.miss",
          "model.score.value"});
    need(text::kNeedsDuel, [&rules] { return isDuel(rules.mode); },
         {"game.pointsToWin", "game.opponent", "game.autoplayer", "game.turning.gain"});
    need(text::kNeedsPaddle, [&rules] { return rules.mode != Mode::sandbox; },
         {"model.paddle", "model.ball.speedUp.perReturn"});
}

void Declaration::need(const char* reason, const std::function<bool()>& isMet,
                       std::initializer_list<std::string_view> paths) {
    for (Setting& setting : settings_) {
        if (std::ranges::any_of(paths, [&](std::string_view path) { return isWithin(setting.path, path); })) {
            setting.needs.push_back({reason, isMet});
        }
    }
}

} // namespace minipong::settings
