#include "minipong/base/strings.hpp"
#include "minipong/editor/details.hpp"
#include "minipong/editor/level_check.hpp"
#include "minipong/editor/palette.hpp"
#include "minipong/editor/toolbox.hpp"

#include "support/catch.hpp"
#include "support/levels.hpp"

#include <set>

using namespace minipong;
using editor::Brush;
using editor::Cell;
using test::cellsOf;

namespace {

game::Level levelOf(int columns, std::string_view bricks) {
    return {
        .columns = columns, .rows = static_cast<int>(bricks.size()) / columns, .bricks = {bricks, columns}};
}

struct Studio {
    editor::Document document{{.levels = {levelOf(4, "............")}}};
    editor::Toolbox toolbox{document};

    void drag(std::initializer_list<Cell> way, bool erases = false) {
        toolbox.moveTo(*way.begin());
        toolbox.press(erases);
        for (const Cell cell : way) {
            toolbox.moveTo(cell);
        }
        toolbox.release();
    }

    std::string bricks() const { return cellsOf(document.level()); }
};

} // namespace

TEST_CASE_METHOD(Studio, "A quick drag leaves no gaps, and is undone and redone as one") {
    drag({{0, 0}, {9, 0}, {3, 2}});
    CHECK(bricks() == "dddd...d...d");
    document.undo();
    CHECK(bricks() == "............");
    CHECK_FALSE(document.isModified());
    document.redo();
    CHECK(bricks() == "dddd...d...d");
    CHECK(document.isModified());
}

TEST_CASE_METHOD(Studio, "A stroke that changes nothing is no step") {
    drag({{0, 0}, {3, 0}}, true);
    CHECK_FALSE(document.canUndo());
}

TEST_CASE_METHOD(Studio, "A rectangle follows its corner back in, and can be cancelled") {
    toolbox.choose(editor::Tool::rectangle);
    drag({{1, 0}, {3, 2}, {2, 1}});
    CHECK(bricks() == ".dd..dd.....");
    toolbox.press(true);
    toolbox.moveTo({0, 0});
    CHECK(bricks() == "............");
    toolbox.cancel();
    CHECK(bricks() == ".dd..dd.....");
}

TEST_CASE_METHOD(Studio, "The mirror paints and erases both sides") {
    toolbox.toggleMirror();
    drag({{0, 0}, {0, 1}});
    drag({{3, 0}}, true);
    CHECK(bricks() == "....d..d....");
}

TEST_CASE_METHOD(Studio, "A pickup gets a brick, and picking gives first the one and then the other") {
    const Brush life{Brush::Kind::pickups, 'l'};
    toolbox.choose(life);
    drag({{1, 0}});
    CHECK(bricks() == ".d..........");
    toolbox.choose(Brush{Brush::Kind::bricks, '#'});
    toolbox.pick();
    CHECK(toolbox.brush() == life);
    toolbox.pick();
    CHECK(toolbox.brush() == Brush{});
}

TEST_CASE_METHOD(Studio, "Undo has no limit") {
    constexpr int kStrokes = 5001;
    for (int stroke = 0; stroke < kStrokes; ++stroke) {
        drag({{0, 0}}, stroke % 2 == 1);
    }
    int steps = 0;
    for (; document.canUndo(); ++steps) {
        document.undo();
    }
    CHECK(steps == kStrokes);
}

TEST_CASE("Shifting wraps bricks and pickups round") {
    game::Level level = levelOf(3, "de...f");
    level.pickups = {"l", 3};
    CHECK(cellsOf(editor::shifted(level, {-1, 0})) == "e.d.f.");
    CHECK(cellsOf(editor::shifted(level, {0, 1}), &game::Level::pickups) == "...l..");
}

TEST_CASE("Levels are added, moved and deleted with their worlds intact, and undo goes to the change") {
    const content::LevelSet original{.levels = {levelOf(1, "d"), levelOf(1, "e"), levelOf(1, "f")},
                                     .chapters = {{"Sea", 0}, {"Land", 1}, {"Sky", 2}}};
    editor::Document document(original);
    document.duplicateLevel();
    CHECK(cellsOf(document.level()) == "d");
    CHECK(document.set().chapterOf(1)->name == "Sea");
    document.moveLevel(1);
    CHECK(cellsOf(document.set().levels[1]) == "e");
    document.deleteLevel();
    CHECK(document.set().chapters.size() == 2);
    CHECK(document.set().chapterOf(2)->name == "Sky");
    document.addLevel();
    CHECK(document.level().brickCount() == 0);
    while (document.canUndo()) {
        document.undo();
    }
    CHECK((document.set().levels == original.levels));
    CHECK(document.set().chapters.size() == 3);
    CHECK(document.levelIndex() == 0);
}

TEST_CASE("Deleting the only level leaves an empty one") {
    editor::Document document({.levels = {levelOf(1, "d")}});
    document.deleteLevel();
    CHECK(document.levelCount() == 1);
    CHECK(document.level().brickCount() == 0);
}

TEST_CASE("The form resizes and signs as one step, and cuts nothing until then") {
    editor::Document document({.title = "Set", .levels = {levelOf(2, "defg"), levelOf(1, "d")}});
    editor::Details details(document);
    details.applyTo(document);
    CHECK_FALSE(document.canUndo());

    details.columns = 1;
    CHECK(details.bricksCutOff() == 2);
    details.columns = 3;
    details.level.author = "Zoë";
    details.applyTo(document);
    CHECK(cellsOf(document.level()) == "de.fg.");
    CHECK(document.set().levels[1].author == "Zoë");
    document.undo();
    CHECK_FALSE(document.isModified());
}

TEST_CASE("The palette has every brick and pickup, each with a name of its own") {
    const editor::BrushPalette palette;
    std::set<std::string> names;
    for (const editor::Brush brush : palette.brushes()) {
        names.insert(brushName(brush, settings::kDefaultPalette).english());
    }
    CHECK(names.size() == game::brickTypes().size() + game::pickupTypes().size());
    CHECK(palette.after({}, -1) == palette.brushes().back());
}

TEST_CASE("The check warns of nothing to break and of sealed bricks") {
    CHECK_THAT(editor::warningFor(levelOf(2, "#E")).english(), mentions("nothing to break"));
    CHECK(editor::sealedBricks(levelOf(3, "d#dE.d")) == std::vector<Cell>{{0, 0}});
    CHECK_THAT(editor::warningFor(levelOf(1, "dd@")).english(), mentions("walls: 2"));
    CHECK(editor::warningFor(levelOf(1, "dd")).empty());
}

TEST_CASE("The computer clears a level, and would win the gold that it proposes") {
    game::Level level = levelOf(6, "......dddddd");
    editor::Trial trial(level);
    while (!trial.isOver()) {
        trial.advance(1000);
    }
    REQUIRE_FALSE(trial.gaveUp());
    CHECK(trial.typicalSeconds() > 1);
    level.goldSeconds = trial.proposedGoldSeconds();
    CHECK(medalFor(trial.typicalSeconds(), level) == game::Medal::gold);
    CHECK(*level.goldSeconds <= trial.typicalSeconds() + 5);
}
