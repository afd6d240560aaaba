#include "minipong/screens/guide_pages.hpp"

#include "minipong/gui/pictures.hpp"
#include "minipong/settings/labels.hpp"

#include <utility>

namespace minipong::screens {
namespace {

using gui::Widget;
using settings::Action;

constexpr physics::Vec2 kPictureSize{64, 30};

Widget withRemark(const gui::Page& page, const Widget& content, const Text& remark) {
    return gui::column({content, paragraph(page, remark, page.note())}, 20);
}

Widget bindings(const gui::Page& page, const std::vector<gui::Hint>& hints) {
    std::vector<gui::Widgets> cells;
    cells.reserve(hints.size());
    for (const gui::Hint& each : hints) {
        cells.push_back({keyCap(page, each.keys), paragraph(page, each.label, page.body())});
    }
    return gui::column(tableRows(cells, 18), 8);
}

/// What each player has for themselves.
std::vector<gui::Hint> steeringOf(const app::Hints& hints, int seat) {
    return {
        {hints.keysFor({Action::left, Action::right}, seat), tr("Move")},
        {hints.keysFor({Action::up, Action::down}, seat), tr("Move in Pong")},
        {hints.keysFor({Action::serve}, seat), tr("Serve and smash; hold to pull")},
        {hints.keysFor({Action::fast}, seat), labelOf(Action::fast)},
        {hints.keysFor({Action::tiltLeft, Action::tiltRight}, seat), tr("Tilt, where a level allows it")}};
}

std::vector<gui::Hint> allActionsOf(const app::Hints& hints, std::initializer_list<Action> extras) {
    std::vector<gui::Hint> all = steeringOf(hints, 0);
    all.push_back({hints.keysFor({Action::rewind}), tr("Rewind, while held")});
    all.push_back({hints.keysFor({Action::pause}), labelOf(Action::pause)});
    all.push_back(
        {hints.keysFor({Action::moreBalls, Action::fewerBalls}), tr("More and fewer balls in the sandbox")});
    for (const Action action : extras) {
        all.push_back({hints.keysFor({action}), labelOf(action)});
    }
    return all;
}

Widget keyboardPage(const gui::Page& page, const settings::Controls& controls) {
    return withRemark(
        page,
        bindings(page, allActionsOf({controls, false}, {Action::mute, Action::fullscreen, Action::overlay})),
        tr("The options can change every key."));
}

Widget secondPlayerPage(const gui::Page& page, const settings::Controls& controls) {
    return withRemark(
        page, bindings(page, steeringOf({controls, false}, 1)),
        tr("Choose \"Two players\" as the opponent in Pong. The second player has the left paddle."));
}

Widget mousePage(const gui::Page& page, const settings::Controls& /*controls*/) {
    return withRemark(page,
                      bindings(page, {{Phrase("mouse", "Move"), tr("The paddle follows the pointer")},
                                      {tr("Left click"), tr("Serve and smash; hold to pull")},
                                      {tr("Right click"), tr("Pause, or go back")},
                                      {tr("Wheel"), tr("More and fewer balls in the sandbox")}}),
                      tr("The mouse takes over when you move it, and the keys when you press one."));
}

Widget controllerPage(const gui::Page& page, const settings::Controls& controls) {
    return withRemark(page, bindings(page, allActionsOf({controls, true}, {})),
                      tr("The left stick moves too, as fast as you push it. With two controllers in Pong, "
                         "each player has one."));
}

Widget entry(const gui::Page& page, const gui::Paint& picture, const Text& name, const Text& description) {
    return gui::row(
        {gui::drawing(kPictureSize, picture),
         aligned(gui::column({label(page, name, page.body()), paragraph(page, description, page.note())}),
                 {0, 0.5})},
        12);
}

Widget bricksPage(const gui::Page& page, const settings::Controls& /*controls*/) {
    // The last of each kind has the most to show. Grown bricks look and play like plain ones.
    const std::span types = game::brickTypes();
    gui::Widgets entries;
    for (std::size_t index = 0; index < types.size(); ++index) {
        const game::BrickType& type = types[index];
        const bool isLast = index + 1 == types.size() || types[index + 1].kind != type.kind;
        if (isLast && !type.kind->hasFixedPoints) {
            const auto picture = [&page, &type](const physics::Rect& place) {
                drawBrick(page, {page.canvas(), page.look()}, type.symbol, place);
            };
            entries.push_back(entry(page, picture, type.kind->name, type.kind->description));
        }
    }
    return withRemark(page, grid(entries, 290, {16, 14}),
                      tr("A level is clear when all that a ball can break has gone."));
}

Widget gadgetsPage(const gui::Page& page, const settings::Controls& /*controls*/) {
    return bindings(
        page,
        {{tr("Current"), tr("Drifting streaks bend the ball their way.")},
         {tr("Well"), tr("A ring of arrows draws the ball in, or pushes it out.")},
         {tr("Portal"), tr("A dark whirl sends the ball out of the next ring or whirl of its colour.")},
         {tr("Boss"), tr("Open a way to its glowing core, and hit that. A smash counts twice.")},
         {tr("Attack"), tr("Leave the red mark before it lands. It bursts if the ball needs you there.")}});
}

Widget pickupEntries(const gui::Page& page, bool bad) {
    gui::Widgets entries;
    bool hasPoints = false;
    for (const game::PickupType& type : game::pickupTypes()) {
        // One stands for all that give points.
        if (type.bad == bad && (type.points == 0 || !std::exchange(hasPoints, true))) {
            const auto picture = [&page, &type](const physics::Rect& place) {
                drawPickup(page, {page.canvas(), page.look()}, pickupOf(type), place);
            };
            entries.push_back(
                entry(page, picture, type.points > 0 ? tr("Points") : type.name, type.description));
        }
    }
    return grid(entries, 270, {16, 12});
}

Widget goodPickupsPage(const gui::Page& page, const settings::Controls& /*controls*/) {
    return withRemark(page, pickupEntries(page, false),
                      tr("Catch the round ones. All end with the life or the level."));
}

Widget badPickupsPage(const gui::Page& page, const settings::Controls& /*controls*/) {
    return withRemark(page, pickupEntries(page, true),
                      tr("Dodge the pointed ones. On Easy, none of them falls."));
}

} // namespace

std::vector<GuidePage> guidePages() {
    std::vector<GuidePage> pages;
    for (const game::Mode mode : game::allModes()) {
        const auto build = [mode](const gui::Page& page, const settings::Controls& /*controls*/) {
            gui::Widgets paragraphs;
            for (const Phrase& instruction : mode->instructions) {
                paragraphs.push_back(paragraph(page, instruction, page.body()));
            }
            return gui::column(paragraphs, 14);
        };
        pages.push_back({mode->name, build, mode});
    }
    pages.insert(pages.end(), {{tr("Keyboard"), keyboardPage},
                               {tr("Second player"), secondPlayerPage},
                               {tr("Mouse"), mousePage},
                               {tr("Controller"), controllerPage},
                               {tr("Bricks"), bricksPage},
                               {tr("Hazards"), gadgetsPage},
                               {tr("Good pickups"), goodPickupsPage},
                               {tr("Bad pickups"), badPickupsPage}});
    return pages;
}

} // namespace minipong::screens
