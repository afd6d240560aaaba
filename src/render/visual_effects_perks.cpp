/// The effects of perks.

#include "minipong/game/perks.hpp"
#include "minipong/render/visual_effects.hpp"

namespace minipong::render {
namespace {

constexpr std::size_t kMaxArcs = 48;
constexpr std::size_t kMaxBeams = 5;

/// Rings come in steps of this radius, since each size needs pictures of its own.
constexpr double kBlastRadiusStep = 16;
constexpr double kLargestBlastRing = 144;

/// In 600ths of the field's height.
constexpr double kArcKinkLength = 16;
constexpr double kArcKinkDepth = 6;

} // namespace

void VisualEffects::reactToPerk(const game::World& world, const game::Event& event) {
    using game::EventKind;
    const double unit = world.rules.field.y / 600;
    const Vec2 at = event.position;
    const auto tinted = [&](Vec2 place, Vec2 velocity, double size, double lifetime) {
        return Particle{.position = place,
                        .velocity = velocity,
                        .size = size,
                        .lifetime = lifetime,
                        .tint = Tint::perk,
                        .origin = event.cause.origin};
    };

    switch (event.kind) {
    case EventKind::perkBlast: {
        const double radius =
            std::min(kBlastRadiusStep * std::ceil(event.value / unit / kBlastRadiusStep), kLargestBlastRing);
        rings_.push_back(tinted(at, {}, radius * unit, 0.33));
        burst(tinted(at, {}, 4 * unit, 0.45), {}, 8, 4 * radius * unit);
        jolt(physics::direction(random_.within({0, 360})), 0.003);
        break;
    }
    case EventKind::perkArc:
        if (arcs_.size() < kMaxArcs) {
            arcs_.push_back(tinted(at, event.normal, unit, 0.4));
        }
        break;
    case EventKind::perkBeam:
        if (beams_.size() < kMaxBeams) {
            // From one side of the field to the other.
            const Vec2 far = event.normal * length(world.rules.field);
            const Vec2 start = world.bounds().nearestTo(at - far);
            beams_.push_back(tinted(start, world.bounds().nearestTo(at + far) - start, event.value, 0.4));
        }
        break;
    case EventKind::perkActed:
        rings_.push_back(tinted(at, {}, 2 * kBlastRadiusStep * unit, 0.25));
        if (const auto effect = static_cast<game::Effect>(event.subject);
            effect == game::Effect::net || effect == game::Effect::life || effect == game::Effect::grow) {
            if (const game::Perk* perk = perkOf(world, event.cause.origin)) {
                Particle name = tinted(at - Vec2{0, 30 * unit}, {0, -40 * unit}, 20, 1.2);
                name.words = perk->title;
                popUp(name);
            }
        }
        break;
    case EventKind::ballSaved:
        burst({at, event.normal * 200 * unit, 4 * unit, 0.5, Tint::good}, {}, 20, 200 * unit);
        popUp({at - Vec2{0, 70 * unit}, {0, -45 * unit}, 22, 1, Tint::good, {}, tr("Saved!")});
        break;
    case EventKind::featDone:
        if (std::ranges::contains(world.rules.run.lockedFeats,
                                  world.rules.perkBook->feats[event.subject].name)) {
            popUp({scaled(world.rules.field, {0.5, 0.72}),
                   {0, -12 * unit},
                   24,
                   2.5,
                   Tint::good,
                   {},
                   tr("A feat! New perks await.")});
        }
        break;
    default:
        break;
    }
}

void VisualEffects::drawArcsAndBeams(const Painter& painter, const game::World& world,
                                     const Camera& camera) const {
    Canvas& canvas = painter.canvas;
    for (const Particle& beam : beams_) {
        const double left = 1 - beam.progress();
        const Colour colour = colourOf(painter, world, beam);
        for (const auto& [share, shade] : {std::pair{1.0, faded(colour, 0.3 * left)},
                                           {0.25 * left, faded(lit(colour, 0.4), 0.6 * left)}}) {
            const Vec2 aside = withLength(perpendicular(beam.velocity), share * beam.size / 2);
            const auto corner = [&](Vec2 place) { return camera.toScreen(world.bounds().nearestTo(place)); };
            const Vec2 end = beam.position + beam.velocity;
            const std::array corners{corner(beam.position - aside), corner(beam.position + aside),
                                     corner(end + aside), corner(end - aside)};
            if (camera.degrees == 0) {
                canvas.fill(Rect::between(corners[0], corners[2]), shade);
            } else {
                canvas.fillQuad(corners, shade);
            }
        }
    }
    for (const Particle& arc : arcs_) {
        // It keeps one shape and fades, in few steps since each needs a picture: a flickering one would
        // flash.
        game::Random kinks{std::bit_cast<std::uint64_t>(arc.position.x)};
        const double radius = std::max(1.5, 2 * arc.size * camera.spriteScale);
        const double opacity = std::ceil(6 * (1 - arc.progress())) / 6;
        Sprite& nib = dotSprite(canvas, radius,
                                faded(lit(colourOf(painter, world, arc), 0.45 * opacity), opacity * opacity));
        const int count = 1 + static_cast<int>(length(arc.velocity) / (kArcKinkLength * arc.size));
        const Vec2 aside = withLength(perpendicular(arc.velocity), kArcKinkDepth * arc.size);
        Vec2 from = camera.toScreen(arc.position);
        for (int kink = 1; kink <= count; ++kink) {
            const Vec2 to =
                camera.toScreen(arc.position + arc.velocity * (static_cast<double>(kink) / count) +
                                aside * (kink == count ? 0 : kinks.within({-1, 1})));
            const int dabs = 1 + static_cast<int>(length(to - from) / radius);
            for (int dab = 0; dab < dabs; ++dab) {
                canvas.draw(nib, lerp(from, to, static_cast<double>(dab) / dabs));
            }
            from = to;
        }
    }
}

} // namespace minipong::render
