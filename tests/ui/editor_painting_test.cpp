#include "minipong/data/strings.hpp"
#include "minipong/ui/editor/details.hpp"
#include "minipong/ui/editor/easel.hpp"
#include "minipong/ui/editor/level_check.hpp"
#include "minipong/ui/editor/palette.hpp"

#include "support/catch.hpp"
#include "support/levels.hpp"

#include <set>

using namespace minipong;
using test::cellsOf;
using ui::Brush;
using ui::Cell;

namespace {

game::Level levelOf(int columns, std::string_view bricks) {
    return {
        .columns = columns, .rows = static_cast<int>(bricks.size()) / columns, .bricks = {bricks, columns}};
}

struct Studio {
    ui::Document document{{.levels = {levelOf(4, "............")}}};
    ui::Easel easel{document};

    void drag(std::initializer_list<Cell> way, bool erases = false) {
        easel.moveTo(*way.begin());
        easel.press(erases);
        for (const Cell cell : way) {
            easel.moveTo(cell);
        }
        easel.release();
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
    easel.choose(ui::Tool::rectangle);
    drag({{1, 0}, {3, 2}, {2, 1}});
    CHECK(bricks() == ".dd..dd.....");
    easel.press(true);
    easel.moveTo({0, 0});
    CHECK(bricks() == "............");
    easel.cancel();
    CHECK(bricks() == ".dd..dd.....");
}

TEST_CASE_METHOD(Studio, "The mirror paints and erases both sides") {
    easel.toggleMirror();
    drag({{0, 0}, {0, 1}});
    drag({{3, 0}}, true);
    CHECK(bricks() == "....d..d....");
}

TEST_CASE_METHOD(Studio, "A pickup gets a brick, and picking gives first the one and then the other") {
    const Brush life{Brush::Layer::pickups, 'l'};
    easel.choose(life);
    drag({{1, 0}});
    CHECK(bricks() == ".d..........");
    easel.choose(Brush{Brush::Layer::bricks, '#'});
    easel.pick();
    CHECK(easel.brush() == life);
    easel.pick();
    CHECK(easel.brush() == Brush{});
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
    CHECK(cellsOf(ui::shifted(level, {-1, 0})) == "e.d.f.");
    CHECK(cellsOf(ui::shifted(level, {0, 1}), &game::Level::pickups) == "...l..");
}

TEST_CASE("Levels are added, moved and deleted with their worlds intact, and undo goes to the change") {
    const data::LevelSet original{.levels = {levelOf(1, "d"), levelOf(1, "e"), levelOf(1, "f")},
                                  .chapters = {{"Sea", 0}, {"Land", 1}, {"Sky", 2}}};
    ui::Document document(original);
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
    ui::Document document({.levels = {levelOf(1, "d")}});
    document.deleteLevel();
    CHECK(document.levelCount() == 1);
    CHECK(document.level().brickCount() == 0);
}

TEST_CASE("The form resizes and signs as one step, and cuts nothing until then") {
    ui::Document document({.title = "Set", .levels = {levelOf(2, "defg"), levelOf(1, "d")}});
    ui::Details details(document);
    details.applyTo(document);
    CHECK_FALSE(document.canUndo());

    details.columns = 1;
    CHECK(details.bricksCutOff() == 2);
    details.columns = 3;
    ui::typeInto(details.level.author, "Zoëë");
    data::eraseLastCharacter(details.level.author);
    details.applyTo(document);
    CHECK(cellsOf(document.level()) == "de.fg.");
    CHECK(document.set().levels[1].author == "Zoë");
    document.undo();
    CHECK_FALSE(document.isModified());
}

TEST_CASE("The palette has every brick and pickup, each with a name of its own") {
    const ui::BrushPalette palette;
    std::set<std::string> names;
    for (const ui::Swatch& swatch : palette.swatches()) {
        names.insert(nameOf(swatch.brush, data::kDefaultPalette));
        CHECK((palette.brushAt(swatch.bounds.centre()) == swatch.brush));
    }
    CHECK(names.size() == game::kBrickTypes.size() - 1 + game::kPickupTypes.size());
    CHECK(palette.beside({}, ui::Command::down).symbol == 'h');
    CHECK(palette.after({}, -1) == palette.swatches().back().brush);
}

TEST_CASE("The check warns of nothing to break and of sealed bricks") {
    CHECK_THAT(ui::warningFor(levelOf(2, "#E")), mentions("nothing to break"));
    CHECK(ui::sealedBricks(levelOf(3, "d#dE.d")) == std::vector<Cell>{{0, 0}});
    CHECK_THAT(ui::warningFor(levelOf(1, "dd@")), mentions("walls: 2"));
    CHECK(ui::warningFor(levelOf(1, "dd")).empty());
}

TEST_CASE("The computer clears a level, and would win the gold that it proposes") {
    game::Level level = levelOf(6, "......dddddd");
    ui::Trial trial(level);
    while (!trial.isOver()) {
        trial.advance(1000);
    }
    REQUIRE_FALSE(trial.gaveUp());
    CHECK(trial.typicalSeconds() > 1);
    level.goldSeconds = trial.proposedGoldSeconds();
    CHECK(medalFor(trial.typicalSeconds(), level) == game::Medal::gold);
    CHECK(*level.goldSeconds <= trial.typicalSeconds() + 5);
}
