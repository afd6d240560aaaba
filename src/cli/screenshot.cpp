#include "minipong/cli/screenshot.hpp"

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
                           "make the picture"));
    const platform::Renderer renderer(
        platform::required(SDL_CreateSoftwareRenderer(surface.get()), "draw the picture"));
    render::Canvas canvas(renderer.get(), resources);
    render::FieldView field;
    Problems problems;
    field.configure(settings, problems);
    app::report(problems);

    play::drawPlay(canvas, field, frame, levels, settings, app::Hints(settings.controls, false), 0);
    SDL_RenderPresent(renderer.get());
    const platform::Surface opaque(platform::required(
        SDL_ConvertSurfaceFormat(surface.get(), SDL_PIXELFORMAT_RGB24, 0), "make the picture"));
    if (IMG_SavePNG(opaque.get(), file.string().c_str()) != 0) {
        throw FileError(fmt::format(text::kCannotWrite, file.string(), IMG_GetError()));
    }
}

} // namespace minipong::cli
