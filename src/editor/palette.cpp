#include "minipong/editor/palette.hpp"

#include "minipong/base/text.hpp"
#include "minipong/editor/layout.hpp"
#include "minipong/settings/labels.hpp"

namespace minipong::editor {
namespace {

using game::BrickKind;

constexpr double kHeadingHeight = 28;
constexpr double kRowPitch = 34;

template <typename Predicate>
std::vector<Brush> bricksWhere(Predicate belongs) {
    std::vector<Brush> brushes;
    for (const game::BrickType& type : game::kBrickTypes) {
        if (belongs(type.kind)) {
            brushes.push_back({Brush::Kind::bricks, type.symbol});
        }
    }
    return brushes;
}

const text::editor::BrickWords& wordsFor(const game::BrickType& type) {
    return text::editor::kBricks.at(static_cast<std::size_t>(type.kind));
}

} // namespace

BrushPalette::BrushPalette() {
    std::vector<Brush> pickups(game::kPickupTypes.size());
    std::ranges::transform(game::kPickupTypes, pickups.begin(), [](const game::PickupType& type) {
        return Brush{Brush::Kind::pickups, type.symbol};
    });
    addGroup(text::editor::kColoursLabel,
             bricksWhere([](BrickKind kind) { return kind == BrickKind::plain; }), 4);
    addGroup(text::editor::kSpecialLabel, bricksWhere([](BrickKind kind) { return kind > BrickKind::grown; }),
             6);
    addGroup(text::editor::kPickupsLabel, pickups, 6);
    addGroup(text::editor::kGrownLabel, bricksWhere([](BrickKind kind) { return kind == BrickKind::grown; }),
             6);
}

std::optional<Brush> BrushPalette::brushAt(Vec2 point) const {
    const auto found =
        std::ranges::find_if(swatches_, [&](const Swatch& swatch) { return swatch.bounds.contains(point); });
    return found == swatches_.end() ? std::nullopt : std::optional(found->brush);
}

Brush BrushPalette::beside(Brush brush, platform::Command direction) const {
    std::vector<gui::MenuItem> items(swatches_.size());
    std::ranges::transform(swatches_, items.begin(),
                           [](const Swatch& swatch) { return gui::MenuItem{swatch.bounds}; });
    gui::Menu menu;
    menu.setItems(std::move(items));
    menu.select(indexOf(brush));
    menu.handle(direction);
    return swatches_[menu.selected()].brush;
}

Brush BrushPalette::after(Brush brush, int places) const {
    const int count = static_cast<int>(swatches_.size());
    return swatches_[(indexOf(brush) + places % count + count) % count].brush;
}

void BrushPalette::addGroup(const char* label, const std::vector<Brush>& brushes, int columns) {
    const double top = swatches_.empty() ? kPaletteArea.y : swatches_.back().bounds.bottom();
    const double width = kPaletteArea.width / columns;
    headings_.push_back({label, {kPaletteArea.x + 4, top + kHeadingHeight * 0.6}});
    for (int index = 0; index < std::ssize(brushes); ++index) {
        const int row = index / columns;
        swatches_.push_back({brushes[index],
                             {kPaletteArea.x + width * (index % columns),
                              top + kHeadingHeight + kRowPitch * row, width, kRowPitch}});
    }
}

int BrushPalette::indexOf(Brush brush) const {
    return static_cast<int>(std::ranges::find(swatches_, brush, &Swatch::brush) - swatches_.begin());
}

std::string brushName(Brush brush, const settings::Palette& colours) {
    if (brush.kind == Brush::Kind::pickups) {
        return text::kPickups.at(static_cast<std::size_t>(game::pickupWithSymbol(brush.symbol).value()));
    }
    const game::BrickType& type = game::brickTypeOf(brush.symbol);
    const std::string colour = colours == settings::kDefaultPalette
                                   ? text::editor::kColours.at(type.colour)
                                   : fmt::format(text::editor::kColourNumber, type.colour + 1);
    return fmt::format(fmt::runtime(wordsFor(type).name), colour, type.hits);
}

std::string blurbOf(Brush brush) {
    if (brush.kind == Brush::Kind::bricks) {
        return wordsFor(game::brickTypeOf(brush.symbol)).blurb;
    }
    return typeOf(game::pickupWithSymbol(brush.symbol).value()).bad ? text::editor::kBadPickup
                                                                    : text::editor::kGoodPickup;
}

} // namespace minipong::editor
