#include "minipong/render/sprites.hpp"

namespace minipong::render {
namespace {

using game::BrickKind;

constexpr Colour kSteel = settings::rgb(0x8fb0dc);
constexpr Colour kLeaf = settings::rgb(0x8fd14f);

/// A kind's own colour, which a one-colour theme turns to grey like all else.
Colour inTheme(const settings::Look& look, Colour colour) {
    const std::uint8_t grey = toByte((3 * colour.red + 6 * colour.green + colour.blue) / 10.0);
    return look.theme == settings::Theme::retro ? Colour{grey, grey, grey} : colour;
}

/// Paints the marks that tell a brick's kind and state without its colour.
class BrickMarks {
public:
    BrickMarks(const Painter& painter, Image& image, Colour body)
        : painter_(&painter), image_(&image), body_(body),
          unit_(std::min(image.size().y, image.size().x * 0.62)) {}

    void paint(const game::BrickType& type, int hitsLeft, double cornerRadius) {
        const Vec2 size = image_->size();
        const auto rim = [&](Colour colour) {
            image_->outline([&](Vec2 place) { return roundedBox(place, size, cornerRadius); },
                            std::max(1.0, unit_ * 0.09), colour);
        };
        switch (type.kind) {
        case BrickKind::strong:
        case BrickKind::invisible:
            rim(lit(body_, 0.85));
            pips(hitsLeft, 0);
            cracks(type.hits - hitsLeft);
            break;
        case BrickKind::healing:
            rim(painter_->look.good);
            pips(hitsLeft, size.x * 0.14);
            icon("brickHealing", std::min(unit_ * 0.9, size.x * 0.45), {-size.x * 0.27, 0}, inkOn(body_));
            break;
        case BrickKind::explosive:
            icon("brickExplosive", unit_ * 0.95, {},
                 inTheme(painter_->look, mixed(inkOn(body_), settings::rgb(0xfff0b0), 0.2)));
            break;
        case BrickKind::growing:
            icon("brickGrowing", unit_ * 0.9, {}, lit(body_, -0.75));
            break;
        case BrickKind::chaosWall:
            icon("brickChaos", unit_ * 0.85, {}, lit(body_, 0.75));
            break;
        case BrickKind::wall:
            rivets();
            break;
        case BrickKind::bedrock:
            hatching(cornerRadius);
            rim(lit(body_, 0.25));
            break;
        default:
            break;
        }
    }

private:
    void icon(std::string_view name, double height, Vec2 place, Colour colour) {
        image_->stamp(painter_->canvas.icon(name, height), place, colour);
    }

    void dot(Vec2 centre, double radius, Colour colour) {
        image_->fill([&](Vec2 place) { return length(place - centre) - radius; }, colour);
    }

    void pips(int count, double middle) {
        const double pitch = std::min(unit_ * 0.42, image_->size().x * (middle == 0 ? 0.23 : 0.17));
        for (int pip = 0; pip < count; ++pip) {
            dot({middle + (pip - (count - 1) / 2.0) * pitch, 0}, pitch * 0.35, inkOn(body_));
        }
    }

    void cracks(int count) {
        constexpr std::array kPlaces{0.31, -0.3, 0.15};
        for (int crack = 0; crack < count; ++crack) {
            icon("crack", image_->size().y, {image_->size().x * kPlaces.at(crack), 0}, lit(body_, -0.75));
        }
    }

    void rivets() {
        const Vec2 corner = image_->size() / 2 - Vec2{unit_, unit_} * 0.26;
        for (const Vec2 place : {corner, -corner, Vec2{corner.x, -corner.y}, Vec2{-corner.x, corner.y}}) {
            dot(place, unit_ * 0.085, lit(body_, -0.6));
        }
    }

    void hatching(double cornerRadius) {
        const double period = unit_ * 0.55;
        const auto stripes = [&](Vec2 place) {
            const double stripe = (std::abs(std::remainder(place.x + place.y, period)) - period / 5) * 0.7;
            return std::max(stripe, roundedBox(place, image_->size(), cornerRadius));
        };
        image_->fill(stripes, lit(body_, -0.35));
    }

    const Painter* painter_;
    Image* image_;
    Colour body_;
    double unit_; ///< The size that marks are measured by.
};

} // namespace

Colour brickColour(const Painter& painter, char symbol) {
    const settings::Look& look = painter.look;
    const game::BrickType& type = game::brickTypeOf(symbol);
    switch (type.kind) {
    case BrickKind::strong:
        return inTheme(look, kSteel);
    case BrickKind::invisible:
        return inTheme(look, mixed(kSteel, settings::rgb(0xc9a0ff), 0.6));
    case BrickKind::healing:
        return lit(look.good, -0.6);
    case BrickKind::explosive:
        return inTheme(look, mixed(look.bad, settings::rgb(0xe0301e), 0.65));
    case BrickKind::growing:
        return inTheme(look, kLeaf);
    case BrickKind::wall:
        return look.obstacle.colour;
    case BrickKind::chaosWall:
        return inTheme(look, mixed(look.obstacle.colour, settings::rgb(0x7a3fb0), 0.45));
    case BrickKind::bedrock:
        return lit(look.obstacle.colour, -0.4);
    default:
        return painter.palette.at(type.colour);
    }
}

Sprite& brickSprite(const Painter& painter, char symbol, int hitsLeft, Vec2 size) {
    const Colour body = brickColour(painter, symbol);
    const bool glossy = painter.look.glossy;
    size = {std::max(1.0, std::round(size.x)), std::max(1.0, std::round(size.y))};
    return painter.canvas.sprite(SpriteKey("brick", symbol, hitsLeft, size, body, glossy), [&] {
        const double radius = glossy ? std::min(size.x, size.y) * 0.18 : 0;
        Image image(size);
        image.paint([&](Vec2 place) {
            const double edge = roundedBox(place, size, radius);
            const double topLight = 1 - coverage(roundedBox(place - Vec2{0, size.y * 0.07}, size, radius));
            const double light = glossy ? 0.4 * topLight - 0.04 - 0.3 * place.y / size.y : 0;
            return faded(lit(body, light), coverage(edge));
        });
        BrickMarks(painter, image, body).paint(game::brickTypeOf(symbol), hitsLeft, radius);
        return image;
    });
}

} // namespace minipong::render
