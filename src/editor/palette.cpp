#include "minipong/editor/palette.hpp"

#include <algorithm>

namespace minipong::editor {
namespace {

constexpr std::array<Phrase, game::kBrickColours> kColourNames{
    Phrase("Red"),  Phrase("Orange"), Phrase("Yellow"), Phrase("Green"),
    Phrase("Blue"), Phrase("Violet"), Phrase("Pink"),   Phrase("Turquoise")};

bool hasLevelsColour(const game::BrickType& type) {
    return type.kind->look.colour == game::BrickLook::Colour::palette && type.kind->look.tintShare == 0;
}

const game::PickupType& pickupTypeOf(Brush brush) {
    return typeOf(game::pickupWithSymbol(brush.symbol).value());
}

} // namespace

BrushPalette::BrushPalette() {
    const game::BrickKind* plain = game::brickTypes().front().kind;
    const auto addBricks = [this](auto belongs) {
        for (const game::BrickType& type : game::brickTypes()) {
            if (belongs(type)) {
                brushes_.push_back({Brush::Kind::bricks, type.symbol});
            }
        }
    };
    addBricks([&](const game::BrickType& type) { return type.kind == plain; });
    endGroup(tr("PLAIN BRICKS"));
    addBricks([&](const game::BrickType& type) { return type.kind != plain && !type.kind->hasFixedPoints; });
    endGroup(tr("SPECIAL BRICKS"));
    for (const game::PickupType& type : game::pickupTypes()) {
        brushes_.push_back({Brush::Kind::pickups, type.symbol});
    }
    endGroup(tr("PICKUPS"));
    addBricks([](const game::BrickType& type) { return type.kind->hasFixedPoints; });
    endGroup(tr("GROWN BRICKS"));
}

int BrushPalette::indexOf(Brush brush) const {
    return static_cast<int>(std::ranges::find(brushes_, brush) - brushes_.begin());
}

Brush BrushPalette::after(Brush brush, int places) const {
    const int count = static_cast<int>(brushes_.size());
    return brushes_[(indexOf(brush) + places % count + count) % count];
}

void BrushPalette::endGroup(const Text& heading) {
    const int first = groups_.empty() ? 0 : groups_.back().first + groups_.back().count;
    groups_.push_back({heading, first, static_cast<int>(brushes_.size()) - first});
}

Text brushName(Brush brush, const settings::Palette& colours) {
    if (brush.kind == Brush::Kind::pickups) {
        return pickupTypeOf(brush).name;
    }
    const game::BrickType& type = game::brickTypeOf(brush.symbol);
    if (hasLevelsColour(type)) {
        const Text colour = colours == settings::kDefaultPalette ? kColourNames.at(type.colour)
                                                                 : tr("Colour {number}", type.colour + 1);
        return Text(type.kind->name) + ": " + colour;
    }
    const bool hasSiblings = std::ranges::count(game::brickTypes(), type.kind, &game::BrickType::kind) > 1;
    return hasSiblings ? Text(type.kind->name) + ": " + trn("{count} hit", "{count} hits", type.hits)
                       : type.kind->name;
}

Text brushDescription(Brush brush) {
    return brush.kind == Brush::Kind::bricks ? game::brickTypeOf(brush.symbol).kind->description
                                             : pickupTypeOf(brush).description;
}

} // namespace minipong::editor
