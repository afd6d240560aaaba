#pragma once

#include "minipong/base/citation.hpp"
#include "minipong/base/json.hpp"
#include "minipong/settings/settings.hpp"

#include <map>
#include <memory>

namespace minipong::settings {

/// The valid values that one source gives: a file, the options, or the command line.
class Layer {
public:
    /// By declared path.
    using Values = std::map<std::string, std::shared_ptr<const Json>, std::less<>>;

    Layer() = default;

    /// Reports bad values and unknown keys under the name `source`, and leaves them out.
    static Layer read(const Json& document, const std::string& source, Problems& problems,
                      Extent extent = Extent::everything);

    /// Likewise from a file's text, so that messages show their lines. Throws FileError if it is not JSON.
    static Layer parse(Source source, Problems& problems);

    /// From KEY=VALUE words, where VALUE is JSON or else a string.
    static Layer fromAssignments(const std::vector<std::string>& assignments, const std::string& source,
                                 Problems& problems);

    /// Applies the general values, then those for the mode of `settings`.
    void applyTo(Settings& settings) const;

    /// Whether it gives a general value for `path`, or for anything below it.
    bool gives(std::string_view path) const;

    /// The key under which it gives `path`, or anything below it, to that mode: `path` itself, or the same
    /// within `modes`.
    std::optional<std::string> keyFor(const std::string& path, game::Mode mode) const;

    /// All that it gives for `path`, in general and for each mode, as a text to compare.
    std::string fingerprintOf(const std::string& path) const;

    const Values& general() const { return general_; }
    const Values& onlyFor(game::Mode mode) const { return perMode_[mode]; }

    /// The lines that these keys stand in.
    Citation cite(const std::vector<std::string>& keys) const { return citeKeys(*source_, keys); }

    /// With long lists cut to one item, which makes it quick to apply.
    Layer abridged() const;

private:
    class Reader;

    std::shared_ptr<const Source> source_ = std::make_shared<const Source>();
    Extent extent_ = Extent::everything;
    Values general_;
    game::PerMode<Values> perMode_;
};

/// The key that gives `path` to one mode only.
std::string keyWithin(game::Mode mode, std::string_view path);

} // namespace minipong::settings
