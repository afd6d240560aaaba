#include "minipong/gui/captions.hpp"

#include "minipong/base/text.hpp"
#include "minipong/game/serve.hpp"

namespace minipong::gui {
namespace {

std::string filledIn(std::string pattern, const std::string& value) {
    constexpr std::string_view kPlaceholder = "$1";
    for (std::size_t at = pattern.find(kPlaceholder); at != std::string::npos;
         at = pattern.find(kPlaceholder, at + value.size())) {
        pattern.replace(at, kPlaceholder.size(), value);
    }
    return pattern;
}

void drawCaption(const Page& page, const render::Camera& camera, const settings::Caption& caption,
                 const std::string& value) {
    // From each baseline to the middle of the text, in font sizes.
    constexpr EnumArray<settings::TextBaseline, double> kToMiddle{{-0.36, 0.5, 0, -0.5}};
    const double x = caption.align == settings::TextAlign::centre ? camera.field.x / 2 : caption.position.x;
    const Vec2 anchor{x, caption.position.y + kToMiddle[caption.baseline] * caption.font.size};
    const double toPage = camera.scale / page.layout().unit;
    const TextStyle style{caption.font.size * toPage,
                          caption.font.bold ? render::Weight::bold : render::Weight::medium, caption.colour,
                          caption.align, camera.field.x * toPage};
    page.text(page.layout().toPage(camera.turnedTo(0).toScreen(anchor)), filledIn(caption.pattern, value),
              style);
}

std::string infoFor(const game::World& world, const settings::CustomTexts& texts) {
    if (world.outcome == game::Outcome::lost) {
        return text::orElse(texts.ballLost, text::kGameOver);
    }
    if (world.outcome == game::Outcome::won) {
        return text::orElse(texts.victory, text::kYouWin);
    }
    return awaitsServe(world) && world.returns == 0 ? texts.welcome : "";
}

void drawButton(const Page& page, const Rect& button, const std::string& label) {
    const settings::Fill& field = page.look().field;
    page.box(button, 8, {render::lit(field.colour, 0.4), 1.5, field.borderColour});
    page.text(button.centre(), label, page.item().centred().within(button.width - 20));
}

} // namespace

Rect captionButton(const PageLayout& layout) {
    return Rect::around({kPageSize.x / 2, layout.window().bottom() - kCaptionButtonRoom / 2}, {260, 46});
}

std::optional<Rect> captionPauseButton(const PageLayout& layout, const settings::Look& look) {
    // On the left, since the hints stand on the right.
    constexpr double kGap = 16;
    const Rect main = captionButton(layout);
    return look.texts.pauseGame.empty() ? std::nullopt : std::optional(main.moved({-main.width - kGap, 0}));
}

void drawCaptions(const Page& page, const game::World& world, const render::Camera& camera,
                  const std::vector<Hint>& hints) {
    const settings::Look& look = page.look();
    if (world.paddles.empty()) {
        return;
    }
    const bool duel = isDuel(world.rules.mode);
    drawCaption(page, camera, look.score,
                duel ? fmt::format(text::kMatchScore, world.score[1], world.score[0])
                     : std::to_string(world.score[0]));
    if (const std::string info = infoFor(world, look.texts); !info.empty()) {
        drawCaption(page, camera, look.info, info);
    }

    const Rect button = captionButton(page.layout());
    const bool runs = world.outcome == game::Outcome::playing && !awaitsServe(world);
    drawButton(page, button,
               runs ? text::orElse(look.texts.stopGame, text::kStopGame)
                    : text::orElse(look.texts.startGame, text::kStartGame));
    if (const std::optional<Rect> pause = captionPauseButton(page.layout(), look)) {
        drawButton(page, *pause, look.texts.pauseGame);
    }
    if (!runs) {
        page.hints({button.right() + 24, button.centre().y}, hints);
    }
}

} // namespace minipong::gui
