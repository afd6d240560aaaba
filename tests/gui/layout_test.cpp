#include "minipong/gui/layout.hpp"
#include "minipong/gui/widgets.hpp"

#include "sheet.hpp"
#include "support/catch.hpp"

#include <numeric>

using namespace minipong;
using gui::Rect;
using test::Sheet;

namespace {

/// Boxes of given sizes, which note where they come to stand.
struct Boxes {
    gui::Widget operator()(std::size_t index, gui::Vec2 size) {
        return located(gui::space(size), at.at(index));
    }

    std::array<Rect, 4> at{};
};

} // namespace

TEST_CASE("A column sizes to its content, leaves empty widgets out, and gives the rest to what grows") {
    Boxes box;
    const gui::Widget all =
        gui::column({box(0, {30, 10}), {}, box(1, {50, 5}).growing(), box(2, {20, 10})}, 2);
    CHECK(all.measure(100) == gui::Vec2{50, 29});
    all.draw({5, 0, 100, 100});
    CHECK(box.at[1] == Rect{5, 12, 100, 76});
    CHECK(box.at[2] == Rect{5, 90, 100, 10});
}

TEST_CASE("In a row that is short of room, the widest give way first") {
    Boxes box;
    gui::row({box(0, {20, 10}), box(1, {200, 10}), box(2, {90, 10})}).draw({0, 0, 120, 30});
    CHECK(box.at[0] == Rect{0, 0, 20, 30});
    CHECK(box.at[1] == Rect{20, 0, 50, 30});
    CHECK(box.at[2] == Rect{70, 0, 50, 30});
}

TEST_CASE("A flow wraps, and a grid takes as many columns as fit") {
    Boxes box;
    const gui::Widgets boxes{box(0, {40, 10}), box(1, {40, 20}), box(2, {40, 10})};
    flow(boxes, {.gap = {10, 5}, .align = 1}).draw({0, 0, 100, 100});
    CHECK(box.at[0] == Rect{10, 0, 40, 20});
    CHECK(box.at[2] == Rect{60, 25, 40, 10});
    grid(boxes, 40).draw({0, 0, 100, 100});
    CHECK(box.at[2] == Rect{0, 20, 50, 10});
    grid(boxes, 40).draw({0, 0, 120, 100});
    CHECK(box.at[2] == Rect{80, 0, 40, 20});
}

TEST_CASE("The cells of a table stand under each other") {
    Boxes box;
    gui::column(
        gui::tableRows({{box(0, {10, 10}), box(1, {10, 10})}, {box(2, {60, 10}), box(3, {5, 10})}}, 4))
        .draw({0, 0, 200, 100});
    CHECK(box.at[1].x == 64);
    CHECK(box.at[3].x == 64);
}

TEST_CASE_METHOD(Sheet, "A paragraph breaks at spaces, and within a word only if it must") {
    const double width = page.sizeOf("one two", page.note()).x;
    CHECK(page.wrapped("one two one\nx", page.note(), width) ==
          std::vector<std::string>{"one two", "one", "x"});
    const std::vector<std::string> pieces = page.wrapped("äääääääääääää", page.note(), width);
    REQUIRE(pieces.size() > 1);
    CHECK(std::accumulate(pieces.begin(), pieces.end(), std::string()) == "äääääääääääää");
}
