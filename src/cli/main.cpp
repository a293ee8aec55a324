#include "cli/commands.hpp"

int main(int argc, char** argv) {
    return static_cast<int>(minolab::cli::runProgram(argc, argv, minolab::cli::addCommands));
}
