#include "minipong/base/strings.hpp"
#include "minipong/base/text.hpp"
#include "minipong/settings/declaration.hpp"

/// What each setting needs in order to have an effect.
namespace minipong::settings {

void Declaration::declareNeeds(const Settings& target) {
    const game::Rules& rules = target.rules;
    const game::PaddleRules& paddle = rules.paddle;

    // A message gives the first need that is not met, so those that hold for any mode come first.
    need(tr("it is shown only if view.hud is \"captions\""),
         [&target] { return target.look.hud == HudStyle::captions; },
         {"game.startGame", "game.stopGame", "game.pauseGame", "model.score.pos", "model.score.template",
          "view.score", "model.info", "view.info"});
    need(tr("it shapes the wall that model.bricks.rows makes, and that is 0"),
         [&rules] { return rules.generated.rows > 0; },
         {"model.bricks.width", "model.bricks.height", "model.bricks.gap", "model.bricks.top"});
    need(tr("no ball is lost while game.closedFloor is true"), [&rules] { return !rules.closedFloor; },
         {"game.lives", "game.score.miss"});
    need(tr("the field turns only if game.turning.rate, its gain or a level makes it"),
         [&rules] { return rules.turning.rate != 0 || rules.turning.gain != 0; },
         {"game.turning.maxRate", "game.turning.swing"});
    need(tr("model.balls takes its place"), [&rules] { return rules.ball.list.empty(); },
         {"model.ball.count"});
    need(tr("model.ball.steady is false"), [&rules] { return rules.ball.steady; }, {"model.paddle.shove"});
    need(tr("the paddle coasts only if model.paddle.motion is \"inertia\", or a level says so"),
         [&paddle] { return paddle.motion == game::PaddleMotion::inertia; }, {"model.paddle.drag"});
    need(tr("model.paddle.motion is \"direct\", so the paddle keeps to its vel"),
         [&paddle] { return paddle.motion != game::PaddleMotion::direct; },
         {"model.paddle.acc", "model.paddle.maxSpeed"});
    need(tr("the paddle tilts only if model.paddle.tilt or a level lets it"),
         [&paddle] { return paddle.maxTilt > 0; }, {"model.paddle.tiltSpeed"});

    need(tr("game.help is false"), [&rules] { return rules.help; }, {"game.lull"});
    need(tr("only Breakout has bricks"), [&rules] { return rules.mode->hasBricks; },
         {"game.help", "game.lull", "model.paddle.pull", "game.score.brick", "game.score.combo",
          "model.ball.ploughs", "model.bricks", "game.perks"});
    need(tr("only the Gauntlet uses it"), [&rules] { return rules.mode->isRun; }, {"game.gauntlet"});
    need(tr("only MiniPong has targets"), [&rules] { return rules.mode->hasTargets; }, {"game.targets"});
    need(tr("only Breakout and MiniPong use it"), [&rules] { return rules.mode->hasLives; },
         {"game.lives", "game.difficulty", "game.closedFloor", "game.score.paddleHit", "game.score.miss",
          "model.score.value"});
    need(tr("only Pong and PsychoPong use it"), [&rules] { return rules.mode->hasRivals; },
         {"game.pointsToWin", "game.opponent", "game.autoplayer", "game.turning.gain"});
    need(tr("the sandbox has no paddle"), [&rules] { return rules.mode->hasPlayers(); },
         {"model.paddle", "model.ball.speedUp.perReturn"});
}

void Declaration::need(const Text& reason, const std::function<bool()>& isMet,
                       std::initializer_list<std::string_view> paths) {
    for (Setting& setting : settings_) {
        if (std::ranges::any_of(paths, [&](std::string_view path) { return isWithin(setting.path, path); })) {
            setting.needs.push_back({reason, isMet});
        }
    }
}

} // namespace minipong::settings
