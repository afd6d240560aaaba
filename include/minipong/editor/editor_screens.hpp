#pragma once

#include "minipong/app/context.hpp"
#include "minipong/editor/document.hpp"
#include "minipong/editor/project.hpp"
#include "minipong/editor/set_file.hpp"

/// What the level editor's own screens share.
namespace minipong::editor {

EditorFolders editorFolders(const app::Context& context);

/// Plays the document's present level, and keeps no records.
std::unique_ptr<app::Screen> testPlayScreen(app::Context& context, const Document& document);

/// Changes the document when it closes, and keeps a draft until then.
std::unique_ptr<app::Screen> detailsScreen(app::Context& context, Project& project);

/// For a screen above the editor: if the event would close the editor too, closes this screen and passes
/// the event on, so that the editor can ask about unsaved work. Returns true if it did.
bool passDownToEditor(app::Context& context, const SDL_Event& event);

/// Lets the player choose a set to edit, or start a new one.
std::unique_ptr<app::Screen> editorStartScreen(app::Context& context);
std::unique_ptr<app::Screen> editorScreen(app::Context& context, const Path& file);

} // namespace minipong::editor
