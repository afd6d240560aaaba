#include "minipong/cli/run.hpp"

// On Windows, SDL supplies the real entry point, and passes the arguments on as UTF-8.
#include <SDL_main.h>

int main(int argc, char* argv[]) {
    return minipong::cli::run(argc, argv);
}
