# Bash completion for minolab and minolab-cli. It asks the program, so it cannot go stale.
_minolab() {
  local current=${COMP_WORDS[COMP_CWORD]} words
  local -a command=()
  if [[ $1 == *minolab-cli ]]; then
    command=("${COMP_WORDS[@]:1:COMP_CWORD > 1 ? 1 : 0}")
    if [[ $current == -* ]]; then
      words=$(minolab-cli "${command[@]}" --help 2>/dev/null | grep -o -- '--[a-z][a-z-]*')
    else
      words=$(minolab-cli "${command[@]}" --help 2>/dev/null |
        sed -n '/^Subcommands:/,/^$/s/^  \([a-z][a-z-]*\) .*/\1/p')
    fi
  elif [[ $current == -* ]]; then
    words="--help --version --play"
  fi
  if [[ $current != -* && ($1 != *minolab-cli || $COMP_CWORD -gt 1) ]]; then
    words+=" $(minolab-cli list 2>/dev/null | cut -d ' ' -f 1)"
  fi
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
}
complete -o default -F _minolab minolab minolab-cli
