#include "minipong/editor/toolbox.hpp"

namespace minipong::editor {

void Toolbox::choose(Brush brush) {
    brush_ = brush;
    tool_ = tool_ == Tool::rectangle ? Tool::rectangle : Tool::brush;
}

void Toolbox::moveTo(Cell cell) {
    const Cell from = cursor();
    cursor_ = nearestCell(document_->level(), cell);
    if (!stroke_ || cursor_ == from) {
        return;
    }
    if (tool_ == Tool::rectangle) {
        apply(stroke_->before, rectangleBetween(stroke_->start, cursor_));
    } else {
        apply(document_->level(), lineBetween(from, cursor_));
    }
}

void Toolbox::press(bool erases) {
    if (tool_ == Tool::picker && !erases) {
        pick();
        return;
    }
    stroke_ = Stroke{document_->level(), cursor(), erases || tool_ == Tool::eraser};
    apply(document_->level(), {cursor()});
}

void Toolbox::cancel() {
    if (stroke_ && stroke_->hasStep) {
        document_->undo();
    }
    release();
}

void Toolbox::pick() {
    const Brush pickup{Brush::Kind::pickups, pickupAt(document_->level(), cursor())};
    const Brush brick{Brush::Kind::bricks, brickAt(document_->level(), cursor())};
    if (pickup.symbol != game::kNoBrick && pickup != brush_) {
        choose(pickup);
    } else if (brick.symbol != game::kNoBrick) {
        choose(brick);
    }
}

void Toolbox::apply(game::Level level, const std::vector<Cell>& cells) {
    auto& stroke = stroke_.value();
    for (const Cell cell : cells) {
        for (const Cell target : {cell, mirrors_ ? mirrored(level, cell) : cell}) {
            if (stroke.erases) {
                erase(level, target);
            } else {
                paint(level, target, brush_);
            }
        }
    }
    if (stroke.hasStep) {
        document_->amendLevel(std::move(level));
    } else {
        stroke.hasStep = document_->replaceLevel(std::move(level));
    }
}

} // namespace minipong::editor
