#include "minipong/app/player_controls.hpp"

#include "minipong/app/play_picture.hpp"

#include <utility>

namespace minipong::app {
namespace {

/// Not a scancode, so it cannot be mistaken for a key.
constexpr int kMouseButton = -1;

/// The mouse takes over only after moving this far (pixels), so that a nudge of the desk does not.
constexpr double kTakeOverDistance = 12;

} // namespace

void PlayerControls::onPointer(const Pointer& pointer) {
    ui::Steering& steering = context_->devices.steering(0);
    if (pointer.kind == Pointer::Kind::pressed) {
        steering.press(data::Action::serve, kMouseButton);
    } else if (pointer.kind == Pointer::Kind::released) {
        steering.release(kMouseButton);
    } else if (context_->settings().controls.mouse) {
        restingAt_ = restingAt_.value_or(pointer.pixel);
        if (pointer_ || length(pointer.pixel - *restingAt_) > kTakeOverDistance) {
            pointer_ = pointer.pixel;
        }
    }
}

void PlayerControls::onSignal(const platform::Signal& signal) {
    // Enter serves too, since it is the key that started the game.
    serve_ = serve_ || (signal.command == ui::Command::accept && !signal.button);
    ballChange_ += (signal.action == data::Action::moreBalls ? 1 : 0) -
                   (signal.action == data::Action::fewerBalls ? 1 : 0);
}

game::Input PlayerControls::take(const game::World& world) {
    const data::Settings& settings = context_->settings();
    const view::Camera camera = playCamera(context_->canvas.size(), world, settings.look);
    game::Input input{.ballChange =
                          static_cast<std::int8_t>(std::clamp(std::exchange(ballChange_, 0), -100, 100))};
    for (std::size_t player = 0; player < input.players.size(); ++player) {
        const physics::Vec2 lane =
            player < world.paddles.size() ? world.paddles[player].lane() : physics::Vec2{};
        const bool onScreen = settings.controls.relativeTo == data::KeyFrame::screen;
        input.players.at(player) = context_->devices.steering(static_cast<int>(player))
                                       .take({onScreen ? rotated(lane, camera.turn) : lane});
    }

    game::PlayerInput& first = input.players[0];
    first.serve = std::exchange(serve_, false) || first.serve;
    if (first.move != 0 || world.paddles.empty()) {
        pointer_.reset();
        restingAt_.reset();
    }
    if (pointer_) {
        const physics::Vec2 place =
            physics::Rect::between({}, world.rules.field).nearestTo(camera.toField(*pointer_));
        first.pointer = static_cast<std::int16_t>(std::lround(dot(place, world.paddles.front().lane())));
    }
    // With captions there is a button to reach.
    context_->window.holdPointer(pointer_ && settings.look.hud == data::HudStyle::panels);
    return input;
}

void PlayerControls::suspend() {
    mouseWasSteering_ = mouseWasSteering_ || pointer_.has_value();
    pointer_.reset();
    context_->window.holdPointer(false);
    context_->devices.steering(0).release(kMouseButton);
}

void PlayerControls::resume(const game::World& world) {
    for (int player = 0; player < 2; ++player) {
        context_->devices.steering(player).dropTaps();
    }
    restingAt_.reset();
    if (std::exchange(mouseWasSteering_, false) && !world.paddles.empty()) {
        pointer_ = playCamera(context_->canvas.size(), world, context_->settings().look)
                       .toScreen(world.paddles.front().centre);
        context_->window.movePointerTo(*pointer_);
    }
}

} // namespace minipong::app
