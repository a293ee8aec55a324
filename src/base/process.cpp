#include "base/process.hpp"

#include <fmt/format.h>

#include <cstdio>

#include "base/diagnostic.hpp"
#include "base/stopwatch.hpp"

// Windows has its part in process_windows.cpp.
#ifdef __unix__
#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>
#endif

namespace minolab {

#ifdef __unix__

Process::Process(std::string command, Errors errors) : command_(std::move(command)) {
    // Unlike a pipe, a socket can be written to without a signal once its reader is gone.
    std::array<int, 2> ends{};
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0) {
        throw InputError({command_}, "it cannot be started: too many files are open");
    }
    std::array errorEnds{-1, -1};
    const bool keepsErrors = errors == Errors::Kept && pipe2(errorEnds.data(), O_CLOEXEC) == 0;
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, ends[1], STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, ends[1], STDOUT_FILENO);
    if (keepsErrors) {
        posix_spawn_file_actions_adddup2(&actions, errorEnds[1], STDERR_FILENO);
    }
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
    std::string shell = "/bin/sh";
    std::string flag = "-c";
    const std::array<char*, 4> arguments{shell.data(), flag.data(), command_.data(), nullptr};
    const int fault =
        posix_spawn(&id_, shell.c_str(), &actions, &attributes, arguments.data(), environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    close(ends[1]);
    close(errorEnds[1]);
    channel_ = ends[0];
    errors_ = errorEnds[0];
    if (fault != 0) {
        close(channel_);
        close(errors_);
        throw InputError({command_}, "it cannot be started");
    }
    const timeval patience{.tv_sec = 10};
    setsockopt(channel_, SOL_SOCKET, SO_SNDTIMEO, &patience, sizeof patience);
}

Process::~Process() {
    close(channel_);
    close(errors_);
    kill(-id_, SIGKILL);
    waitpid(id_, nullptr, 0);
}

void Process::send(std::string_view line) const {
    const std::string bytes = std::string(line) + '\n';
    for (std::string_view rest = bytes; !rest.empty();) {
        const ssize_t sent = ::send(channel_, rest.data(), rest.size(), MSG_NOSIGNAL);
        if (sent <= 0) {
            throw InputError({command_}, "it has ended, or does not read its standard input");
        }
        rest.remove_prefix(static_cast<std::size_t>(sent));
    }
}

std::optional<std::string> Process::readSome(double seconds) const {
    // Its errors end the wait too, since it cannot go on while their pipe is full.
    std::array wanted{pollfd{.fd = channel_, .events = POLLIN},
                      pollfd{.fd = errors_, .events = POLLIN}};
    const auto milliseconds = static_cast<int>(seconds * 1000);
    if (milliseconds <= 0 || poll(wanted.data(), wanted.size(), milliseconds) <= 0) {
        return std::nullopt;
    }
    if (wanted[1].revents == POLLHUP) {
        poll(wanted.data(), 1, milliseconds);
    }
    if (wanted[0].revents == 0) {
        return std::nullopt;
    }
    std::array<char, 4096> block{};
    const ssize_t count = read(channel_, block.data(), block.size());
    return std::string(block.data(), static_cast<std::size_t>(std::max<ssize_t>(count, 0)));
}

std::string Process::readErrors() const {
    constexpr std::size_t kPipeBytes = std::size_t{1} << 16U;
    pollfd wanted{.fd = errors_, .events = POLLIN};
    if (errors_ < 0 || poll(&wanted, 1, 0) <= 0) {
        return {};
    }
    std::string bytes(kPipeBytes, '\0');
    const ssize_t count = read(errors_, bytes.data(), bytes.size());
    bytes.resize(static_cast<std::size_t>(std::max<ssize_t>(count, 0)));
    return bytes;
}

std::optional<int> Process::exitStatus(double seconds) const {
    constexpr int kFirstOfSignals = 128;
    const Stopwatch waited;
    siginfo_t ending{};
    // It is not reaped, so that its group's number stays its own until the destructor.
    while (waitid(P_PID, static_cast<id_t>(id_), &ending, WEXITED | WNOHANG | WNOWAIT) != 0 ||
           ending.si_pid == 0) {
        if (waited.seconds() > seconds) {
            return std::nullopt;
        }
        poll(nullptr, 0, 1);
    }
    return ending.si_status + (ending.si_code == CLD_EXITED ? 0 : kFirstOfSignals);
}

#elif !defined(_WIN32)

Process::Process(std::string command, Errors /*errors*/) : command_(std::move(command)) {
    throw InputError({command_}, "this build cannot start other programs");
}

Process::~Process() = default;

void Process::send(std::string_view /*line*/) const {}

std::optional<std::string> Process::readSome(double /*seconds*/) const {
    return std::nullopt;
}

std::string Process::readErrors() const {
    return {};
}

std::optional<int> Process::exitStatus(double /*seconds*/) const {
    return std::nullopt;
}

#endif

const std::string& Process::lastErrors() {
    constexpr std::size_t kBytesKept = 4096;
    const std::string more = readErrors();
    std::fwrite(more.data(), 1, more.size(), stderr);
    lastErrors_ += more;
    if (lastErrors_.size() > kBytesKept) {
        lastErrors_.erase(0, lastErrors_.size() - kBytesKept);
    }
    return lastErrors_;
}

std::string Process::receive(double seconds, const Progress& progress) {
    constexpr double kSecondsBetweenLooks = 0.05;
    constexpr std::size_t kLongestLine = std::size_t{1} << 20U;
    const Stopwatch waited;
    while (unread_.find('\n') == std::string::npos) {
        if (unread_.size() > kLongestLine) {
            throw InputError({command_}, fmt::format("a line of its answer is longer than {} bytes",
                                                     kLongestLine));
        }
        const std::optional<std::string> more = readSome(kSecondsBetweenLooks);
        lastErrors();
        if (progress.cancelled()) {
            throw InputError({command_}, "the wait for its answer was cancelled");
        }
        if (!more && waited.seconds() > seconds) {
            throw InputError(
                {command_},
                fmt::format("it did not answer within {} s; does it flush its output?", seconds));
        }
        if (more && more->empty()) {
            throw InputError({command_}, "it ended before it had answered");
        }
        unread_ += more.value_or("");
    }
    const std::size_t end = unread_.find('\n');
    std::string line = unread_.substr(0, end > 0 && unread_[end - 1] == '\r' ? end - 1 : end);
    unread_.erase(0, end + 1);
    return line;
}

}  // namespace minolab
