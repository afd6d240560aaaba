#include "minipong/app/menu_screen.hpp"
#include "minipong/base/text.hpp"
#include "minipong/screens/screens.hpp"
#include "minipong/settings/labels.hpp"

namespace minipong::screens {
namespace {

using physics::Vec2;
using settings::Action;

constexpr double kPlayTop = 146;
constexpr double kPlayPitch = 46;
constexpr double kKeyPitch = 37;
constexpr Vec2 kPictureSize{54, 25};

void drawEntry(const gui::Page& page, Vec2 left, render::Sprite& picture, const std::string& words,
               const std::string& detail, double width) {
    page.sprite(picture, left + Vec2{kPictureSize.x / 2, 0});
    const Vec2 pen = left + Vec2{kPictureSize.x + 10, detail.empty() ? 0.0 : -9.0};
    page.text(pen, words, page.note().in(page.look().text).within(width));
    page.text(pen + Vec2{0, 19}, detail, {13, render::Weight::medium, page.look().dimText, {}, width});
}

void drawKeys(const gui::Page& page, const app::Hints& hints, Vec2 pen) {
    page.text(pen - Vec2{0, 32}, text::kKeysLabel, page.label());
    const std::vector<gui::Hint> rows{
        {hints.keysFor({Action::left, Action::right}), text::kMove},
        {hints.keysFor({Action::up, Action::down}), text::kMoveInPong},
        {hints.keysFor({Action::up, Action::down}, 1), text::kSecondPlayer},
        {hints.keysFor({Action::serve}), text::kActions[Action::serve]},
        {hints.keysFor({Action::fast}), text::kActions[Action::fast]},
        {hints.keysFor({Action::tiltLeft, Action::tiltRight}), text::kTilt},
        {hints.keysFor({Action::rewind}), text::kActions[Action::rewind]},
        {hints.keysFor({Action::pause}), text::kPause},
        {hints.keysFor({Action::mute}), text::kActions[Action::mute]},
        {hints.keysFor({Action::fullscreen}), text::kActions[Action::fullscreen]},
        {hints.keysFor({Action::overlay}), text::kActions[Action::overlay]},
    };
    for (const gui::Hint& row : rows) {
        page.keyCap(pen, row.keys);
        page.text(pen + Vec2{76, 0}, row.label, page.note().in(page.look().text).within(140));
        pen.y += kKeyPitch;
    }
}

void drawBricks(const gui::Page& page, Vec2 pen) {
    const render::Painter painter(page.canvas(), page.look());
    page.text(pen - Vec2{0, 32}, text::kBricksLabel, page.label());
    for (const text::BrickHelp& help : text::kBrickHelp) {
        const int hits = std::min(game::brickTypeOf(help.symbol).hits, game::kFullyHealed);
        drawEntry(page, pen, brickSprite(painter, help.symbol, hits, kPictureSize * page.layout().unit),
                  help.text, "", 190);
        pen.y += kPlayPitch;
    }
}

void drawPickups(const gui::Page& page, Vec2 top, bool bad) {
    constexpr int kRowsPerColumn = 9;
    const render::Painter painter(page.canvas(), page.look());
    page.text(top - Vec2{0, 32}, bad ? text::kBadLabel : text::kGoodLabel,
              page.label().in(bad ? page.look().bad : page.look().good).within(bad ? 200 : 380));
    int index = 0;
    for (const game::PickupType& type : game::kPickupTypes) {
        // One stands for all that give points.
        if (type.bad != bad || (type.points > 0 && type.pickup != game::Pickup::points1000)) {
            continue;
        }
        const int column = index / kRowsPerColumn;
        const Vec2 pen = top + Vec2{column * 208.0, (index++ % kRowsPerColumn) * kPlayPitch};
        drawEntry(page, pen, pickupSprite(painter, type.pickup, kPictureSize * page.layout().unit),
                  type.points > 0 ? text::kPoints : text::kPickups.at(static_cast<std::size_t>(type.pickup)),
                  text::kPickupHelp.at(static_cast<std::size_t>(type.pickup)), 136);
    }
}

class HowToPlayScreen : public app::MenuScreen {
public:
    using MenuScreen::MenuScreen;

    void refresh() override {
        menu().setItems({{.bounds = physics::Rect::between({}, gui::kPageSize),
                          .activate = [this] { context().screens.pop(); }}});
    }

    void draw(const gui::Page& page) override {
        drawFrame(page, text::kHelp, {});
        drawKeys(page, context().hints(), {app::kPageMargin, kPlayTop});
        drawBricks(page, {330, kPlayTop});
        drawPickups(page, {604, kPlayTop}, false);
        drawPickups(page, {1024, kPlayTop}, true);
        double y = 578;
        for (const char* tip : text::kTips) {
            page.text({app::kPageMargin, y}, tip, page.note().within(1110));
            y += 25;
        }
    }
};

} // namespace

std::unique_ptr<app::Screen> howToPlayScreen(app::Context& context) {
    return std::make_unique<HowToPlayScreen>(context);
}

} // namespace minipong::screens
