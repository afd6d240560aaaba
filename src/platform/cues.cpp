#include "minipong/platform/cues.hpp"

#include "minipong/physics/trig.hpp"

namespace minipong::platform {
namespace {

using game::EventKind;
using settings::Sound;

constexpr double kRestSeconds = 0.035;
/// More balls than this are a crowd.
constexpr double kCrowd = 6;
constexpr double kMaxPan = 0.7;

std::optional<Sound> soundOf(const game::World& world, const game::Event& event) {
    const bool goesOn = world.outcome == game::Outcome::playing;
    switch (event.kind) {
    case EventKind::served:
        return Sound::serve;
    case EventKind::wallHit:
        return Sound::wall;
    case EventKind::paddleHit:
        return Sound::paddle;
    case EventKind::smashed:
        return Sound::smash;
    case EventKind::smashMissed:
        return Sound::whiff;
    case EventKind::pullStarted:
        return Sound::pull;
    case EventKind::targetHit:
        return Sound::goodPickup;
    case EventKind::bumped:
        return Sound::bumper;
    case EventKind::teleported:
        return Sound::portal;
    case EventKind::gateOpened:
        return Sound::gate;
    case EventKind::brickFell:
        return Sound::snap;
    case EventKind::bossHit:
        return Sound::bossHit;
    case EventKind::bossArrived:
    case EventKind::bossPhaseStarted:
        return Sound::bossRoar;
    case EventKind::bossBeaten:
        return Sound::bossDeath;
    case EventKind::attackAnnounced:
        return Sound::warning;
    case EventKind::attackEnded:
        return event.subject != 0 ? Sound::stun : Sound::whiff;

    case EventKind::brickResisted:
        return Sound::metal;
    case EventKind::brickDamaged:
        return Sound::crack;
    case EventKind::brickBroken:
        return Sound::brick;
    case EventKind::brickGrown:
        return Sound::grow;
    case EventKind::explosion:
        return Sound::explosion;
    case EventKind::lightning:
        return Sound::lightning;
    case EventKind::pickupCaught:
        return typeOf(static_cast<game::Pickup>(event.subject)).bad ? Sound::badPickup : Sound::goodPickup;
    case EventKind::shotFired:
        return Sound::shot;
    case EventKind::lifeLost:
        return goesOn ? std::optional(Sound::lost) : std::nullopt;
    case EventKind::goal:
        return goesOn ? std::optional(Sound::goal) : std::nullopt;
    case EventKind::levelCleared:
        return goesOn ? std::optional(Sound::levelClear) : std::nullopt;
    case EventKind::gameWon:
        return Sound::win;
    case EventKind::gameLost:
        // Between people, somebody has won.
        return peopleIn(world.rules) > 1 ? Sound::win : Sound::gameOver;
    case EventKind::perkBlast:
        return Sound::explosion;
    case EventKind::perkArc:
        return Sound::zap;
    case EventKind::perkBeam:
        return Sound::beam;
    case EventKind::brickIgnited:
        return Sound::ignite;
    case EventKind::perkActed:
        return event.subject == static_cast<int>(game::Effect::sparks) ? Sound::hatch : Sound::portal;
    case EventKind::ballSaved:
        return Sound::bumper;
    case EventKind::perkTaken:
        return Sound::perk;
    case EventKind::featDone:
    case EventKind::secondPassed:
    case EventKind::ballLost:
    case EventKind::levelStarted:
        break;
    }
    return std::nullopt;
}

} // namespace

std::vector<Cue> CueDirector::cuesFor(const game::World& world, const game::Events& events, double seconds,
                                      double turn) {
    for (double& rest : restLeft_.values) {
        rest = std::max(0.0, rest - seconds);
    }
    const double crowding = std::clamp(static_cast<double>(world.balls.size()) / kCrowd, 1.0, 9.0);
    std::vector<Cue> cues;
    for (const game::Event& event : events) {
        const std::optional<Sound> sound = soundOf(world, event);
        if (!sound || restLeft_[*sound] > 0) {
            continue;
        }
        // A build makes many blasts a second.
        const double usual = event.kind == EventKind::perkBlast ? 2.5 : 1;
        const double softening =
            *sound == Sound::wall || *sound == Sound::paddle ? std::sqrt(crowding) : usual;
        restLeft_[*sound] = kRestSeconds * softening;
        const physics::Vec2 middle = world.rules.field / 2;
        const double across = rotated(event.position - middle, physics::direction(turn)).x / middle.x;
        const int step =
            *sound == Sound::brick ? std::clamp(world.players[event.seat].streak - 1, 0, kScaleSteps - 1) : 0;
        cues.push_back({*sound, kMaxPan * std::clamp(across, -1.0, 1.0), step, 1 / softening});
    }
    return cues;
}

} // namespace minipong::platform
