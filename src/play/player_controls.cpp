#include "minipong/play/player_controls.hpp"

#include "minipong/play/play_picture.hpp"

#include <utility>

namespace minipong::play {
namespace {

constexpr int kMouseSeat = 0;
/// Not a scancode, so it cannot be mistaken for a key.
constexpr int kMouseButton = -1;

/// The mouse takes over only after moving this far (pixels), so that a nudge of the desk does not.
constexpr double kTakeOverDistance = 12;

} // namespace

void PlayerControls::onPointer(const app::Pointer& pointer) {
    platform::Steering& steering = context_->devices.steering(kMouseSeat);
    if (pointer.kind == app::Pointer::Kind::pressed) {
        steering.press(settings::Action::serve, kMouseButton);
    } else if (pointer.kind == app::Pointer::Kind::released) {
        steering.release(kMouseButton);
    } else if (context_->settings().controls.mouse) {
        restingAt_ = restingAt_.value_or(pointer.pixel);
        mouseSteers_ = mouseSteers_ || length(pointer.pixel - *restingAt_) > kTakeOverDistance;
        aim_.follow(pointer.pixel);
    }
}

void PlayerControls::onSignal(const platform::Signal& signal) {
    // Enter serves too, since it is the key that started the game.
    serve_ = serve_ || (signal.command == platform::Command::accept && !signal.button);
    ballChange_ += (signal.action == settings::Action::moreBalls ? 1 : 0) -
                   (signal.action == settings::Action::fewerBalls ? 1 : 0);
}

game::Input PlayerControls::take(const game::World& world) {
    const settings::Settings& settings = context_->settings();
    const render::Camera camera = playCamera(context_->layout, world, settings.look);
    game::Input input{.ballChange =
                          static_cast<std::int8_t>(std::clamp(std::exchange(ballChange_, 0), -100, 100))};
    for (int seat = 0; seat < std::min(peopleIn(world.rules), world.seatCount()); ++seat) {
        const physics::Vec2 lane = world.players[seat].paddle.lane();
        const bool onScreen = settings.controls.relativeTo == settings::KeyFrame::screen;
        input.players.at(seat) =
            context_->devices.steering(seat).take({onScreen ? rotated(lane, camera.turn) : lane});
    }

    game::PlayerInput& first = input.players[kMouseSeat];
    first.serve = std::exchange(serve_, false) || first.serve;
    if (first.move != 0 || !world.rules.mode->hasPlayers()) {
        mouseSteers_ = false;
        aim_ = {};
        restingAt_.reset();
    }
    if (mouseSteers_) {
        const physics::Vec2 place = world.bounds().nearestTo(camera.toField(aim_.pixel()));
        first.pointer =
            static_cast<std::int16_t>(std::lround(dot(place, world.players[kMouseSeat].paddle.lane())));
    }
    updatePointerHold();
    return input;
}

void PlayerControls::suspend() {
    mouseWasSteering_ = std::exchange(mouseSteers_, false) || mouseWasSteering_;
    updatePointerHold();
    context_->devices.steering(kMouseSeat).release(kMouseButton);
}

void PlayerControls::resume(const game::World& world) {
    for (int seat = 0; seat < game::kMaxPlayers; ++seat) {
        context_->devices.steering(seat).dropTaps();
    }
    restingAt_.reset();
    if (std::exchange(mouseWasSteering_, false) && world.rules.mode->hasPlayers()) {
        mouseSteers_ = true;
        aim_.warp(context_->window.pointerPixel(),
                  playCamera(context_->layout, world, context_->settings().look)
                      .toScreen(world.players[kMouseSeat].paddle.centre));
        // First, since Wayland warps only a hidden pointer.
        updatePointerHold();
        context_->window.movePointerTo(aim_.pixel());
    }
}

void PlayerControls::updatePointerHold() {
    // With captions there is a button to reach.
    context_->window.holdPointer(mouseSteers_ && context_->settings().look.hud == settings::HudStyle::panels);
}

} // namespace minipong::play
