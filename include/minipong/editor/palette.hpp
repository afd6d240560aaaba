#pragma once

#include "minipong/base/text.hpp"
#include "minipong/editor/level_grid.hpp"
#include "minipong/settings/look.hpp"

namespace minipong::editor {

struct BrushGroup {
    Text heading;
    int first; ///< In brushes().
    int count;
};

/// Every brick and pickup, in groups. The plain bricks come first.
class BrushPalette {
public:
    BrushPalette();

    const std::vector<Brush>& brushes() const { return brushes_; }
    const std::vector<BrushGroup>& groups() const { return groups_; }
    int indexOf(Brush brush) const;
    /// The brush so many places on, round the end if need be.
    Brush after(Brush brush, int places) const;

private:
    void endGroup(const Text& heading);

    std::vector<Brush> brushes_;
    std::vector<BrushGroup> groups_;
};

/// Colours go by number unless `colours` are the usual ones.
Text brushName(Brush brush, const settings::Palette& colours);
Text brushDescription(Brush brush);

} // namespace minipong::editor
