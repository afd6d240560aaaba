// The least that a game with these libraries can cost: a plain window at 60 frames a second, until it is
// killed. benchmarks/rival.py measures it.

#include <SDL_image.h>
#include <SDL_mixer.h>
#include <SDL_ttf.h>

int main() {
    SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    SDL_Init(SDL_INIT_VIDEO);
    IMG_Init(0);
    Mix_Init(0);
    TTF_Init();
    SDL_Window* window = SDL_CreateWindow("Floor", 0, 0, 1280, 720, 0);
    SDL_Renderer* renderer = SDL_CreateRenderer(window, -1, SDL_RENDERER_SOFTWARE);
    SDL_SetRenderDrawColor(renderer, 40, 40, 80, SDL_ALPHA_OPAQUE);
    while (SDL_QuitRequested() == 0) {
        SDL_RenderClear(renderer);
        SDL_RenderPresent(renderer);
        SDL_Delay(1000 / 60);
    }
}
