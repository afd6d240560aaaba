#include "minipong/render/sprites.hpp"

namespace minipong::render {
namespace {

using game::BrickLook;

/// Paints the marks that tell a brick's kind and state without its colour.
class BrickMarks {
public:
    BrickMarks(const Painter& painter, Image& image, Colour body)
        : painter_(&painter), image_(&image), body_(body),
          unit_(std::min(image.size().y, image.size().x * 0.72)) {}

    void paint(const game::BrickType& type, int hitsLeft, double cornerRadius) {
        const Vec2 size = image_->size();
        const auto rim = [&](Colour colour) {
            image_->outline([&](Vec2 place) { return roundedBox(place, size, cornerRadius); },
                            std::max(1.0, unit_ * 0.09), colour);
        };
        const BrickLook& look = type.kind->look;
        const bool hasPips = look.pattern == BrickLook::Pattern::pips;
        if (type.kind->wearsShells && hitsLeft > type.hits) {
            shells(hitsLeft - type.hits, cornerRadius);
        } else if (hasPips) {
            rim(look.colour == BrickLook::Colour::good ? painter_->look.good : lit(body_, 0.85));
            pips(hitsLeft, look.icon.empty() ? 0 : size.x * 0.14);
            cracks(type.kind->heals ? 0 : type.hits - hitsLeft);
        } else if (look.pattern == BrickLook::Pattern::rivets) {
            rivets();
        } else if (look.pattern == BrickLook::Pattern::hatching) {
            stripes({1, 1}, unit_ * 0.55, cornerRadius, lit(body_, -0.35));
            rim(lit(body_, 0.25));
        } else if (look.pattern == BrickLook::Pattern::plate) {
            plate(cornerRadius);
        } else if (look.pattern == BrickLook::Pattern::bars) {
            stripes({1, 0}, unit_ * 0.4, cornerRadius, lit(painter_->look.gold, -0.2));
            rim(lit(painter_->look.gold, -0.1));
        } else if (look.pattern == BrickLook::Pattern::rings) {
            rim(lit(body_, 0.8));
            image_->outline([&](Vec2 place) { return length(place) - unit_ * 0.42; }, unit_ * 0.1,
                            lit(body_, -0.5));
            dot({}, unit_ * 0.17, lit(body_, 0.6));
        }
        if (!look.icon.empty()) {
            // It stands aside for the pips.
            icon(look.icon, std::min(unit_ * 0.9, size.x * (hasPips ? 0.45 : 1)),
                 {hasPips ? -size.x * 0.27 : 0, 0}, inkOn(body_));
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

    /// A pale line within a dark one for each, from the edge inwards.
    void shells(int count, double cornerRadius) {
        const double width = std::min(unit_ * 0.07, 1.2 + unit_ * 0.015);
        const double pitch =
            std::min(2.2 * width, 0.42 * std::min(image_->size().x, image_->size().y) / count);
        for (int shell = 0; shell < count; ++shell) {
            const auto edge = [&](Vec2 place) {
                return roundedBox(place, image_->size(), cornerRadius) + shell * pitch;
            };
            image_->outline(edge, pitch, lit(body_, -0.4));
            image_->outline(edge, std::min(width, pitch / 2), lit(body_, 0.7));
        }
    }

    void cracks(int count) {
        constexpr std::array kPlaces{0.31, -0.3, 0.15};
        for (int crack = 0; crack < std::min<int>(count, kPlaces.size()); ++crack) {
            icon("crack", image_->size().y, {image_->size().x * kPlaces.at(crack), 0}, lit(body_, -0.75));
        }
    }

    void rivets() {
        const Vec2 corner = image_->size() / 2 - Vec2{unit_, unit_} * 0.26;
        for (const Vec2 place : {corner, -corner, Vec2{corner.x, -corner.y}, Vec2{-corner.x, corner.y}}) {
            dot(place, unit_ * 0.085, lit(body_, -0.6));
        }
    }

    void stripes(Vec2 across, double period, double cornerRadius, Colour colour) {
        const auto shape = [&](Vec2 place) {
            const double stripe =
                (std::abs(std::remainder(physics::dot(place, across), period)) - period / 5) / length(across);
            return std::max(stripe, roundedBox(place, image_->size(), cornerRadius));
        };
        image_->fill(shape, colour);
    }

    /// Polished, and set in a steel frame.
    void plate(double cornerRadius) {
        const auto edge = [&](Vec2 place) { return roundedBox(place, image_->size(), cornerRadius); };
        const double frame = std::clamp(unit_ * 0.13, 1.0, 3 + unit_ * 0.03);
        const auto gleam = [&](Vec2 place) {
            const double across = (place.x + place.y) / unit_;
            const double stripes = std::min(std::abs(across + 0.22) - 0.13, std::abs(across - 0.08) - 0.05);
            return std::max(stripes * unit_, edge(place));
        };
        image_->fill(gleam, faded(kWhite, 0.26));
        image_->outline(edge, frame * 1.5, lit(body_, -0.7));
        image_->paint([&](Vec2 place) {
            const Colour steel =
                lit(inTheme(painter_->look, settings::rgb(0x9aa5bd)), -0.9 * place.y / image_->size().y);
            return faded(steel, coverage(edge(place)) - coverage(edge(place) + frame));
        });
    }

    const Painter* painter_;
    Image* image_;
    Colour body_;
    double unit_; ///< The size that marks are measured by.
};

} // namespace

Colour inTheme(const settings::Look& look, Colour colour) {
    const std::uint8_t grey = toByte((3 * colour.red + 6 * colour.green + colour.blue) / 10.0);
    return look.theme == settings::Theme::retro ? Colour{grey, grey, grey} : colour;
}

Colour brickColour(const Painter& painter, char symbol) {
    const settings::Look& look = painter.look;
    const game::BrickType& type = game::brickTypeOf(symbol);
    const BrickLook& own = type.kind->look;
    // In the order of BrickLook::Colour.
    const std::array colours{painter.palette.at(type.colour), look.good, look.bad, look.obstacle.colour,
                             look.gold};
    const Colour base = colours.at(static_cast<std::size_t>(own.colour));
    return lit(own.tintShare > 0 ? inTheme(look, mixed(base, settings::rgb(own.tint), own.tintShare)) : base,
               own.light);
}

Sprite& brickSprite(const Painter& painter, char symbol, int hitsLeft, Vec2 size, bool round) {
    const Colour body = brickColour(painter, symbol);
    const bool glossy = painter.look.glossy;
    size = round ? Vec2{1, 1} * std::min(size.x, size.y) : size;
    size = {std::max(1.0, std::round(size.x)), std::max(1.0, std::round(size.y))};
    return painter.canvas.sprite(SpriteKey("brick", symbol, hitsLeft, size, body, glossy, round), [&] {
        const double corner = glossy ? 0.18 : 0;
        const double radius = std::min(size.x, size.y) * (round ? 0.5 : corner);
        Image image(size);
        image.paintMirrored([&](Vec2 place) {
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
