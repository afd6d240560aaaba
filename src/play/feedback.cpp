#include "minipong/play/feedback.hpp"

#include "minipong/play/play_picture.hpp"

namespace minipong::play {

void giveFeedback(app::Context& context, const game::World& world, const game::Events& events, double seconds,
                  bool rumble) {
    using game::EventKind;
    const double turn = playCamera(context.layout, world, context.settings().look).degrees;
    for (const platform::Cue& cue : context.cues.cuesFor(world, events, seconds, turn)) {
        context.audio.play(cue);
    }
    if (!rumble) {
        return;
    }
    for (const game::Event& event : events) {
        if (event.kind == EventKind::paddleHit && !event.cause.origin.isPerk()) {
            context.devices.rumble(event.seat, 0.25, 0.05);
        } else if (event.kind == EventKind::smashed || event.kind == EventKind::bossHit) {
            context.devices.rumble(event.seat, 0.6, 0.12);
        } else if (event.kind == EventKind::lifeLost || event.kind == EventKind::goal) {
            context.devices.rumble(event.kind == EventKind::goal ? event.subject : event.seat, 0.7, 0.25);
        }
    }
}

} // namespace minipong::play
