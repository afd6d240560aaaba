#include "minipong/app/commands.hpp"

int main(int argc, char* argv[]) {
    return static_cast<int>(minipong::app::run(argc, argv));
}
