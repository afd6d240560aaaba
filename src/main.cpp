#include "minipong/cli/commands.hpp"

// On Windows, SDL supplies the real entry point, and passes the arguments on as UTF-8.
#include <SDL_main.h>

int main(int argc, char* argv[]) {
    return static_cast<int>(minipong::cli::run(argc, argv));
}
