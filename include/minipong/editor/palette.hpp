#pragma once

#include "minipong/editor/level_grid.hpp"
#include "minipong/gui/menu.hpp"
#include "minipong/settings/look.hpp"

namespace minipong::editor {

struct Swatch {
    Brush brush;
    Rect bounds;
};

struct PaletteHeading {
    const char* label;
    Vec2 left;
};

/// Every brick and pickup, laid out on the page in groups.
class BrushPalette {
public:
    BrushPalette();

    const std::vector<Swatch>& swatches() const { return swatches_; }
    const std::vector<PaletteHeading>& headings() const { return headings_; }

    std::optional<Brush> brushAt(Vec2 point) const;

    /// The brush that lies next to `brush` on the page.
    Brush beside(Brush brush, platform::Command direction) const;

    /// The brush so many places on in reading order, round the end if need be.
    Brush after(Brush brush, int places) const;

private:
    void addGroup(const char* label, const std::vector<Brush>& brushes, int columns);
    int indexOf(Brush brush) const;

    std::vector<Swatch> swatches_;
    std::vector<PaletteHeading> headings_;
};

/// Colours go by number unless `colours` are the usual ones.
std::string brushName(Brush brush, const settings::Palette& colours);
std::string blurbOf(Brush brush);

} // namespace minipong::editor
