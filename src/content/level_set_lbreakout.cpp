#include "minipong/base/strings.hpp"
#include "minipong/base/text.hpp"
#include "minipong/base/utf8.hpp"
#include "minipong/content/level_set.hpp"

/// The level sets of LBreakout2 and LBreakoutHD: 41 lines a level, each known by its position.
namespace minipong::content {
namespace {

constexpr int kColumns = 14;
constexpr int kRows = 18;
/// Ten times what the format's own game keeps.
constexpr std::size_t kMaxNameBytes = 300;
constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";

/// The game's other symbols mean nothing in these sets.
constexpr std::string_view kBrickSymbols = "defghijkFGHIJKabcvxyz*!#@E";
constexpr std::string_view kPickupSymbols = "012345g+lbsm*wp<}j&?-W>fdc~{!";

char ifAmong(std::string_view symbols, char symbol) {
    return symbols.contains(symbol) ? symbol : game::kNoBrick;
}

bool startsWithKeyword(std::string_view line, std::string_view keyword) {
    return lowerCase(trimmed(line).substr(0, keyword.size())) == lowerCase(keyword);
}

class LineReader {
public:
    explicit LineReader(const Source& source) : source_(&source), rest_(source.bytes) {
        rest_.remove_prefix(rest_.starts_with(kByteOrderMark) ? kByteOrderMark.size() : 0);
    }

    std::string_view peek() const {
        const std::string_view line = rest_.substr(0, rest_.find('\n'));
        return line.substr(0, line.find_last_not_of('\r') + 1);
    }

    /// `expected` says what the line should be, in case the file ends here.
    std::string_view take(const auto& expected) {
        ++number_;
        if (rest_.empty()) {
            fail(tr("the file ends in the middle of a level, where {part} should follow", expected));
        }
        const std::string_view line = peek();
        rest_.remove_prefix(std::min(rest_.find('\n'), rest_.size() - 1) + 1);
        return line;
    }

    /// Skips blank lines, and returns whether anything follows them.
    bool findContent() {
        while (!rest_.empty() && trimmed(peek()).empty()) {
            take("");
        }
        return !rest_.empty();
    }

    void takeKeyword(std::string_view keyword) {
        if (!startsWithKeyword(take(keyword), keyword)) {
            fail(tr("this line should start with \"{word}\"", keyword));
        }
    }

    std::string_view takeRow() {
        const std::string_view line = take(Phrase("a row"));
        if (line.size() < kColumns) {
            fail(tr("this row has {cells} cells, but needs {needed}", line.size(), kColumns));
        }
        return line.substr(0, kColumns);
    }

    Text located(const Text& message) const {
        return tr("{file}: line {line}: {cause}", source_->name, number_, message);
    }

private:
    [[noreturn]] void fail(const Text& message) const { throw FileError(located(message)); }

    const Source* source_;
    std::string_view rest_;
    int number_ = 0;
};

game::Level readLevel(LineReader& lines, Problems& problems) {
    game::Level level{.columns = kColumns, .rows = kRows};
    std::string bricks;
    std::string pickups;
    lines.takeKeyword("Level:");
    level.author = asUtf8(lines.take(Phrase("the author")).substr(0, kMaxNameBytes));
    level.title = asUtf8(lines.take(Phrase("the title")).substr(0, kMaxNameBytes));
    lines.takeKeyword("Bricks:");
    for (int row = 0; row < kRows; ++row) {
        for (const char symbol : lines.takeRow()) {
            const char known = ifAmong(kBrickSymbols, symbol);
            if (known != symbol && symbol != ' ' && !problems.isFull()) {
                problems.warn(lines.located(
                    tr("\"{symbol}\" is no brick, so its cell is empty", asUtf8({&symbol, 1}))));
            }
            bricks += known;
        }
    }
    lines.takeKeyword("Bonus:");
    for (int row = 0; row < kRows; ++row) {
        for (const char symbol : lines.takeRow()) {
            pickups += ifAmong(kPickupSymbols, symbol);
        }
    }
    level.bricks = {bricks, kColumns};
    level.pickups = {pickups, kColumns};
    return level;
}

} // namespace

bool isLBreakoutSet(std::string_view bytes) {
    // The first keywords stand within the first few lines, even if one of them is damaged.
    constexpr std::size_t kHeadBytes = 400;
    bytes.remove_prefix(bytes.starts_with(kByteOrderMark) ? kByteOrderMark.size() : 0);
    const std::string_view head = trimmed(bytes).substr(0, kHeadBytes);
    const auto isKeyword = [](std::string_view line) {
        return startsWithKeyword(line, "Version:") || startsWithKeyword(line, "Level:") ||
               startsWithKeyword(line, "Bricks:");
    };
    return !head.starts_with('{') && !head.starts_with('/') &&
           std::ranges::any_of(split(head, "\n"), isKeyword);
}

LevelSet readLBreakoutSet(const Source& source, Problems& problems) {
    LineReader lines(source);
    if (lines.findContent() && startsWithKeyword(lines.peek(), "Version:")) {
        lines.take("");
    }
    LevelSet set;
    while (lines.findContent() || set.levels.empty()) {
        set.levels.push_back(readLevel(lines, problems));
    }
    return set;
}

} // namespace minipong::content
