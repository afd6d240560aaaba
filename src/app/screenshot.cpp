#include "minipong/app/screenshot.hpp"

#include "minipong/app/play_picture.hpp"
#include "minipong/app/report.hpp"
#include "minipong/data/text.hpp"

#include <SDL_image.h>

namespace minipong::app {

void saveScreenshot(const data::Path& file, const view::Moment& moment, const NamedSet& levels,
                    const data::Settings& settings, const platform::Resources& resources) {
    const platform::Surface surface(
        platform::required(SDL_CreateRGBSurfaceWithFormat(0, settings.window.width, settings.window.height,
                                                          32, SDL_PIXELFORMAT_RGB888),
                           "make the picture"));
    const platform::Renderer renderer(
        platform::required(SDL_CreateSoftwareRenderer(surface.get()), "draw the picture"));
    view::Canvas canvas(renderer.get(), resources);
    view::FieldView field;
    data::Problems problems;
    field.configure(settings, problems);
    report(problems);

    drawPlay(canvas, field, moment, levels, settings, Hints(settings.controls, false), 0);
    SDL_RenderPresent(renderer.get());
    const platform::Surface opaque(platform::required(
        SDL_ConvertSurfaceFormat(surface.get(), SDL_PIXELFORMAT_RGB24, 0), "make the picture"));
    if (IMG_SavePNG(opaque.get(), file.string().c_str()) != 0) {
        throw data::FileError(fmt::format(text::kCannotWrite, file.string(), IMG_GetError()));
    }
}

} // namespace minipong::app
