#include "minipong/editor/editor_screens.hpp"

#include "minipong/app/set_library.hpp"

namespace minipong::editor {

EditorFolders editorFolders(const app::Context& context) {
    // With no folder for the player's data, the present one is better than not saving at all.
    const Path home = context.dataFolder.value_or(".");
    return {context.resources.levels(), app::playersLevelFolder(home), home / "drafts"};
}

bool passDownToEditor(app::Context& context, const SDL_Event& event) {
    if (event.type != SDL_QUIT && event.type != SDL_DROPFILE) {
        return false;
    }
    context.screens.pop();
    SDL_Event again = event;
    SDL_PushEvent(&again);
    return true;
}

} // namespace minipong::editor
