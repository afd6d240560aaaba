#include "minipong/cli/screenshot.hpp"

#include "minipong/app/hints.hpp"
#include "minipong/app/report.hpp"
#include "minipong/base/text.hpp"
#include "minipong/play/play_picture.hpp"

#include <SDL_image.h>

namespace minipong::cli {

void saveScreenshot(const Path& file, const render::Frame& frame, const storage::NamedSet& levels,
                    const settings::Settings& settings, const platform::Resources& resources) {
    const platform::Surface surface(
        platform::required(SDL_CreateRGBSurfaceWithFormat(0, settings.window.width, settings.window.height,
                                                          32, SDL_PIXELFORMAT_RGB888),
                           Phrase("make the picture")));
    const platform::Renderer renderer(
        platform::required(SDL_CreateSoftwareRenderer(surface.get()), Phrase("draw the picture")));
    render::Canvas canvas(renderer.get(), resources);
    render::FieldView field;
    Problems problems;
    field.configure(settings, problems);
    app::report(problems);

    const app::Hints hints(settings.controls, false);
    play::drawPlay({canvas, settings.look, gui::PageLayout(canvas.size())}, field, frame, levels.set,
                   {{hints.besideField(frame.world), hints.beforeServe(frame.world)}});
    canvas.endFrame();
    const platform::Surface opaque(platform::required(
        SDL_ConvertSurfaceFormat(surface.get(), SDL_PIXELFORMAT_RGB24, 0), Phrase("make the picture")));
    if (IMG_SavePNG(opaque.get(), file.string().c_str()) != 0) {
        throw WriteError(file.string(), IMG_GetError());
    }
}

} // namespace minipong::cli
