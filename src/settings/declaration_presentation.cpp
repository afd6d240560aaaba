#include "minipong/settings/declaration.hpp"

#include <fmt/format.h>

/// The settings for what is seen, heard and pressed.
namespace minipong::settings {
namespace {

constexpr game::Range kCaptionCoordinate{-8192, 8192};

constexpr EnumArray<Action, const char*> kActionHelp{{
    "Moves left.",
    "Moves right.",
    "Moves up, in Pong.",
    "Moves down, in Pong.",
    "Serves, and fires the gun.",
    "Doubles the paddle's speed while held.",
    "Tilts the paddle anticlockwise.",
    "Tilts the paddle clockwise.",
    "Pauses.",
    "Runs the game backwards while held.",
    "Adds balls in the sandbox.",
    "Removes balls in the sandbox.",
    "Switches all sound off and on.",
    "Shows collision shapes, velocities and the frame time.",
    "Switches full screen on and off.",
}};

} // namespace

void Declaration::declareWindow(WindowSettings& window) {
    add("window.width", window.width, wholeNumber(160, 8192), "Width of the window, and of a screenshot.");
    add("window.height", window.height, wholeNumber(120, 8192), "Its height.");
    add("window.maxFps", window.maxFps, wholeNumber(0, 1000),
        "Frames drawn a second; 0 is the display's rate.");
    add("window.fullscreen", window.fullscreen, flag(), "Fill the screen.");
    add("window.renderer", window.renderer, choice<RendererChoice>(),
        "`auto` uses the GPU where there is one.");
}

void Declaration::declareFill(const std::string& path, Fill& fill, const std::string& thing) {
    add(path + ".color", fill.colour, colour(), fmt::format("Colour of {}.", thing));
    add(path + ".borderWidth", fill.borderWidth, number({0, 100}, "px"), "Width of its outline.");
    add(path + ".borderColor", fill.borderColour, colour(), "Colour of its outline.");
}

void Declaration::declareLook(Look& look) {
    add("view.theme", look.theme, choice<Theme>(),
        "A file of config/themes, which gives the values that nothing else names.");
    add("view.glossy", look.glossy, flag(),
        "Round corners, shading, glow and the page's two lights. Without it all is flat.");
    add("view.effects", look.effects, flag(), "Trails, shards, pop-ups and markers.");
    add("view.reducedMotion", look.reducedMotion, flag(), "No shake, and a turning field only sways.");
    add("view.largeText", look.largeText, flag(), "Larger small text.");
    add("view.tiled", look.tiled, flag(),
        "Draws the field nine times, three by three, as the first PsychoPong did.");
    declareFill("view.ball", look.ball, "the ball");
    add("view.ball.image", look.ballImage, freeText(),
        "A picture for the ball: a file, or a name from `images`. Sets `style` to `image`.");
    andThen([&look] { look.ballStyle = look.ballImage.empty() ? look.ballStyle : BallStyle::image; });
    add("view.ball.style", look.ballStyle, choice<BallStyle>(),
        "`shaded` makes a sphere from the one colour.");
    add("view.ball.rainbow", look.rainbowBalls, flag(), "Balls take the bricks' colours in turn.");
    add("images", look.images, namedFiles(), "Names for picture files.");
    declareFill("view.paddle", look.paddle, "the paddles");
    add("view.brick.color", look.bricks, palette(),
        "Colours of plain bricks. Without it each world has its own.");
    declareFill("view.obstacle", look.obstacle, "obstacles and wall bricks");
    declareFill("view.field", look.field, "the field");
    add("view.page.color", look.page, colour(), "Colour around the field.");
    add("view.page.topColor", look.pageTop, colour(), "The light in the page's top left corner.");
    add("view.page.bottomColor", look.pageBottom, colour(), "The light in its bottom right corner.");
    add("view.colors.text", look.text, colour(), "Text.");
    add("view.colors.dimText", look.dimText, colour(), "Labels and hints.");
    add("view.colors.accent", look.accent, colour(), "Selection, glow and trails.");
    add("view.colors.good", look.good, colour(), "Good pickups.");
    add("view.colors.bad", look.bad, colour(), "Bad pickups, explosives and errors.");
    add("view.colors.gold", look.gold, colour(), "Points and combos.");
}

void Declaration::declareCaption(const std::string& name, Caption& caption) {
    add("model." + name + ".pos.x", caption.position.x, number(kCaptionCoordinate, "px"),
        fmt::format("Place of the {} caption. Centred text ignores it.", name));
    add("model." + name + ".pos.y", caption.position.y, number(kCaptionCoordinate, "px"),
        "The same, downwards.");
    add("model." + name + ".template", caption.pattern, freeText(), "Its text, with `$1` for the value.");
    add("view." + name + ".color", caption.colour, colour(), "Its colour.");
    add("view." + name + ".font", caption.font, cssFont(), "Its weight and size.");
    add("view." + name + ".textAlign", caption.align, choice<TextAlign>(),
        "Which part of it stands at `pos.x`.");
    add("view." + name + ".textBaseline", caption.baseline, choice<TextBaseline>(),
        "Which part of it stands at `pos.y`.");
}

void Declaration::declareCaptions(Look& look) {
    add("view.hud", look.hud, choice<HudStyle>(),
        "`captions` writes `score` and `info` on the field, as the tutorial does, and has no side panels.");
    add("game.welcome", look.texts.welcome, freeText(), "Shown before the first serve.");
    add("game.ballLost", look.texts.ballLost, freeText(), "Shown when the game is lost.");
    add("game.victory", look.texts.victory, freeText(), "Shown when it is won.");
    add("game.pause", look.texts.pause, freeText(), "Shown while it is paused.");
    add("game.startGame", look.texts.startGame, freeText(), "With captions, the button that starts a game.");
    add("game.stopGame", look.texts.stopGame, freeText(), "The same button while a game runs.");
    add("game.pauseGame", look.texts.pauseGame, freeText(), "With captions, a second button, which pauses.");
    add("game.continueGame", look.texts.continueGame, freeText(), "What ends the pause.");
    declareCaption("score", look.score);
    declareCaption("info", look.info);
    add("model.infoPanel.pos.x", look.infoPanel.x, number(kCaptionCoordinate, "px"),
        "Top left corner of a strip behind the captions.");
    add("model.infoPanel.pos.y", look.infoPanel.y, number(kCaptionCoordinate, "px"), "The same, downwards.");
    add("model.infoPanel.width", look.infoPanel.width, number({0, 8192}, "px"), "Its width.");
    add("model.infoPanel.height", look.infoPanel.height, number({0, 8192}, "px"), "Its height.");
    declareFill("view.infoPanel", look.infoPanelFill, "the strip");
}

void Declaration::declareControls(Controls& controls) {
    const Kind<Keys> keyKind = shared(keys());
    const Kind<PadButton> buttonKind = shared(choice<PadButton>());
    for (const Action action : allOf<Action>()) {
        add(keysPath(0, action), controls.keys[0][action], keyKind, kActionHelp[action]);
    }
    for (const Action action : allOf<Action>()) {
        if (isPerPlayer(action)) {
            add(keysPath(1, action), controls.keys[1][action], keyKind,
                fmt::format("Second player. {}", kActionHelp[action]));
        }
    }
    for (const Action action : allOf<Action>()) {
        add(padPath(action), controls.pad[action], buttonKind,
            fmt::format("Controller. {}", kActionHelp[action]));
    }
    add("control.relativeTo", controls.relativeTo, choice<KeyFrame>(),
        "On a turned field: keys keep their meaning on the field, or move the paddle that way on the "
        "screen.");
    add("control.mouse", controls.mouse, flag(), "The mouse steers the first player's paddle.");
    add("control.rumble", controls.rumble, flag(), "Controllers rumble.");
}

void Declaration::declareSound(SoundSettings& sound) {
    add("sound.effectsVolume", sound.effectsVolume, number({0, 1}), "Loudness of the effects.");
    add("sound.musicVolume", sound.musicVolume, number({0, 1}), "Loudness of the music.");
    add("sound.mute", sound.mute, flag(), "No sound at all.");
    for (const Sound each : allOf<Sound>()) {
        add(fmt::format("sound.{}", nameOf(each)), sound.files[each], freeText(),
            each == Sound::playMusic ? "The same for all music in play that has no file of its own."
                                     : "A WAV, OGG or MP3 file in place of the game's own.");
    }
}

} // namespace minipong::settings
