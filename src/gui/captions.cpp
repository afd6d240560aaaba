#include "minipong/gui/captions.hpp"

#include "minipong/base/text.hpp"
#include "minipong/game/serve.hpp"
#include "minipong/gui/readouts.hpp"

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
    if (value.empty()) {
        return;
    }
    // From each baseline to the middle of the text, in font sizes.
    constexpr EnumArray<settings::TextBaseline, double> kToMiddle{{-0.36, 0.5, 0, -0.5}};
    const double x = caption.align == settings::TextAlign::centre ? camera.field.x / 2 : caption.position.x;
    const Vec2 anchor{x, caption.position.y + kToMiddle[caption.baseline] * caption.font.size};
    const double toPage = camera.scale / page.layout().unit;
    const TextStyle style{caption.font.size * toPage, caption.font.bold ? Weight::bold : Weight::medium,
                          caption.colour, caption.align};
    const Vec2 at = page.layout().toPage(camera.turnedTo(0).toScreen(anchor));
    const double width = camera.field.x * toPage;
    page.write({at.x - width * static_cast<int>(caption.align) / 2, at.y, width, 0},
               filledIn(caption.pattern, value), style);
}

Text infoFor(const game::World& world, const settings::CustomTexts& texts) {
    if (world.outcome == game::Outcome::lost) {
        return orElse(texts.ballLost, tr("Game over"));
    }
    if (world.outcome == game::Outcome::won) {
        return orElse(texts.victory, tr("You win!"));
    }
    return awaitsServe(world) && world.returns == 0 ? texts.welcome : "";
}

Widget captionButton(const Page& page, const Text& words, Rect& place) {
    const Widget content = atLeast({260, 46}, padded(label(page, words, page.item().centred()), {10, 0}));
    return located(backed(content,
                          [&page](const Rect& rect) {
                              const settings::Fill& field = page.look().field;
                              page.box(rect, 8, {render::lit(field.colour, 0.4), 1.5, field.borderColour});
                          }),
                   place);
}

Widget buttonBar(const Page& page, const game::World& world, const std::vector<Hint>& hints,
                 CaptionButtons& places) {
    const settings::CustomTexts& texts = page.look().texts;
    const Text startStop = isRunning(world) ? orElse(texts.stopGame, tr("Stop game"))
                                            : orElse(texts.startGame, tr("Start game"));
    const Widget buttons =
        row({texts.pauseGame.empty() ? Widget() : captionButton(page, texts.pauseGame, places.pause),
             captionButton(page, startStop, places.startStop)},
            16);
    return padded(column({centred(buttons), isRunning(world) ? Widget() : hintRow(page, hints, 0.5)}, 10),
                  {10, 16});
}

Rect buttonArea(const Page& page) {
    return {page.area().x, page.area().bottom() - kCaptionButtonRoom, page.area().width, kCaptionButtonRoom};
}

} // namespace

CaptionButtons captionButtonsOn(const Page& page, const game::World& world) {
    CaptionButtons places;
    buttonBar(page, world, {}, places).layOut(buttonArea(page));
    return places;
}

void drawCaptions(const Page& page, const game::World& world, const render::Camera& camera,
                  const std::vector<Hint>& hints) {
    const game::Mode mode = world.rules.mode;
    if (!mode->hasPlayers()) {
        centred(hintRow(page, hints, 0.5)).draw(buttonArea(page));
        return;
    }
    const settings::Look& look = page.look();
    drawCaption(page, camera, look.score,
                mode->hasRivals ? page.say(matchScore(mode, scoresOf(world)))
                                : std::to_string(world.players[0].score));
    drawCaption(page, camera, look.info, page.say(infoFor(world, look.texts)));
    CaptionButtons places;
    buttonBar(page, world, hints, places).draw(buttonArea(page));
}

} // namespace minipong::gui
