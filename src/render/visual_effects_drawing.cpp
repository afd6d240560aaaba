#include "minipong/render/perk_view.hpp"
#include "minipong/render/scenery.hpp"
#include "minipong/render/visual_effects.hpp"

namespace minipong::render {
namespace {

/// A ring grows in so many pictures.
constexpr double kRingFrames = 12;
constexpr int kBoltKinks = 9;

void drawRing(Canvas& canvas, Vec2 centre, double fullRadius, double progress, Colour colour) {
    const double stage = std::ceil(progress * kRingFrames) / kRingFrames;
    Sprite& sprite = canvas.sprite(SpriteKey("ring", fullRadius, stage, colour), [&] {
        const double radius = fullRadius * (1 - 0.8 * (1 - stage) * (1 - stage));
        Image image(Vec2{2 * radius + 2, 2 * radius + 2});
        image.paintMirrored([&](Vec2 place) {
            const double depth = radius - length(place);
            return faded(colour, 0.7 * (1 - stage) * coverage(-depth) * glowAt(depth, radius));
        });
        return image;
    });
    canvas.draw(sprite, centre);
}

void drawStroke(Canvas& canvas, Sprite& nib, Vec2 from, Vec2 to, double opacity) {
    const int dabs = static_cast<int>(length(to - from) / (nib.size().x / 5)) + 1;
    for (int dab = 0; dab < dabs; ++dab) {
        canvas.draw(nib, lerp(from, to, static_cast<double>(dab) / dabs), 0, opacity);
    }
}

} // namespace

Colour VisualEffects::colourOf(const Painter& painter, const game::World& world, const Particle& particle) {
    const settings::Look& look = painter.look;
    if (particle.tint == Tint::perk) {
        return perkColour(look, world, particle.origin);
    }
    const std::array colours{
        brickColour(painter, particle.symbol), look.accent, look.gold, look.good, look.bad, look.dimText};
    return colours.at(static_cast<std::size_t>(particle.tint));
}

void VisualEffects::drawShard(const Painter& painter, const Camera& camera, const Particle& shard,
                              Colour colour) {
    constexpr double kTailSeconds = 0.12;
    const double size = std::max(1.0, shard.size * camera.spriteScale * (1 - shard.progress() / 2));
    const double opacity = std::min(1.0, 1.6 * (1 - shard.progress()));
    if (!shard.isSpark) {
        painter.canvas.fill(Rect::around(camera.toScreen(shard.position), {size, size}),
                            faded(colour, opacity));
        return;
    }
    Sprite& dot = dotSprite(painter.canvas, std::round(size) / 2, lit(colour, 0.25));
    for (const double back : {0.0, 0.2, 0.4, 0.6, 0.8}) {
        const Vec2 way = shard.velocity * (back * std::min(shard.age, kTailSeconds));
        painter.canvas.draw(dot, camera.toScreen(shard.position - way), 0, opacity * (1 - back));
    }
}

void VisualEffects::draw(const Painter& painter, const game::World& world, const Camera& camera) const {
    Canvas& canvas = painter.canvas;
    const Rect field = Rect::between({}, world.rules.field);
    for (const Debris& piece : debris_) {
        const Particle& brick = piece.particle;
        if (field.grown(-piece.grid.pitch.y / 2).contains(brick.position)) {
            Sprite& sprite = brickSprite(painter, brick.symbol, game::brickTypeOf(brick.symbol).hits,
                                         shownBrickSize(piece.grid, camera), piece.round);
            canvas.draw(canvas.turnedRoughly(sprite, camera.degrees + piece.degrees, 10),
                        camera.toScreen(brick.position), 0,
                        0.85 * std::min(1.0, 1.6 * (1 - brick.progress())));
        }
    }
    for (const Particle& ring : rings_) {
        drawRing(canvas, camera.toScreen(ring.position), ring.size * camera.spriteScale, ring.progress(),
                 colourOf(painter, world, ring));
    }
    for (const Particle& shard : shards_) {
        if (shard.hasAppeared() && field.contains(shard.position)) {
            drawShard(painter, camera, shard, colourOf(painter, world, shard));
        }
    }
    drawArcsAndBeams(painter, world, camera);
    for (const Particle& bolt : bolts_) {
        // The bolt keeps one shape and fades: a flickering one would flash.
        game::Random kinks{std::bit_cast<std::uint64_t>(bolt.velocity.x)};
        const Vec2 top = field.nearestTo({bolt.position.x + bolt.velocity.x, 0});
        const double width = bolt.size * camera.spriteScale;
        Sprite& halo = glowSprite(canvas, {width, width}, width, 4 * width, faded(painter.look.accent, 0.6));
        Vec2 from = top;
        for (int kink = 1; kink <= kBoltKinks; ++kink) {
            const double aside = kink == kBoltKinks ? 0 : kinks.within({-6, 6}) * bolt.size;
            const Vec2 to = field.nearestTo(lerp(top, bolt.position, static_cast<double>(kink) / kBoltKinks) +
                                            Vec2{aside, 0});
            for (Sprite* nib : {&halo, &dotSprite(canvas, width / 2, painter.look.text)}) {
                drawStroke(canvas, *nib, camera.toScreen(from), camera.toScreen(to), 1 - bolt.progress());
            }
            from = to;
        }
    }
    const double textScale = field.height * camera.uprightScale / 620 * (painter.look.largeText ? 1.25 : 1);
    for (const Particle& popUp : popUps_) {
        const Typeface face{Weight::bold, static_cast<int>(popUp.size * textScale)};
        const Vec2 place = camera.toScreen(field.grown(-field.height / 20).nearestTo(popUp.position));
        const std::string words = canvas.say(popUp.words);
        const double opacity = 3 * (1 - popUp.progress());
        // A dark rim keeps them readable over bricks of their own colour.
        Sprite& shadow = canvas.text(words, face, faded(painter.look.field.colour, 0.8));
        for (const Vec2 corner : {Vec2{-1, -1}, Vec2{1, -1}, Vec2{-1, 1}, Vec2{1, 1}}) {
            canvas.draw(shadow, place + corner * std::ceil(face.pixels / 20.0), 0, opacity);
        }
        canvas.draw(canvas.text(words, face, colourOf(painter, world, popUp)), place, 0, opacity);
    }
}

} // namespace minipong::render
