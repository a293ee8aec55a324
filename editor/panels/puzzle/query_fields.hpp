// What the gallery, the chance and the cover are asked.
#pragma once

#include <optional>
#include <string>

#include "model/session.hpp"
#include "search/solutions/question.hpp"

namespace minolab::editor {

class QueryFields {
public:
    explicit QueryFields(const BlocksSession& session) : session_(session) {}

    /// A setup is only built, so for one there is no aim to choose.
    void draw(bool isForSetup);
    void forgetLevel();
    search::Query query(bool isForSetup) const;

private:
    bool asksForGoals() const;
    int lines() const;
    /// Empty for the level's own queue.
    std::string suggestedPattern(bool isForSetup) const;

    const BlocksSession& session_;
    std::optional<bool> prefersRows_;  ///< Once the aim has been chosen.
    std::optional<int> lines_;
    std::string pattern_;       ///< Empty for the suggested one.
    std::optional<bool> hold_;  ///< Until it is chosen, as in the rules.
    bool hardDrop_ = false;
};

/// Whether an answer about `asked` may not hold for the level as it is now. Its queue counts only
/// if the query used it.
bool isOutdated(const io::BlocksDocument& asked, const search::Query& query,
                const BlocksSession& session);

}  // namespace minolab::editor
