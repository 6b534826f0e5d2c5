version: "2"
linters:
  default: standard
  enable:
    - copyloopvar
    - errorlint
    - exhaustive
    - forbidigo
    - gocritic
    - intrange
    - misspell
    - modernize
    - nilerr
    - revive
    - unconvert
    - unparam
    - usetesting
  settings:
    exhaustive:
      default-signifies-exhaustive: true
    errcheck:
      exclude-functions: [fmt.Fprint, fmt.Fprintf, fmt.Fprintln]
    forbidigo:
      analyze-types: true
      forbid:
        - pattern: ^math\.(Exp2?|Log(2|10)?|Pow|Hypot|(Sin|Cos|Tan|Asin|Acos)h|Erf.*|Gamma|Lgamma|[JY][01n])$
          msg: its last bit depends on the processor; use internal/portable
        - pattern: ^(cmplx\..*|rand\.(Rand\.)?((Norm|Exp)Float64|NewZipf)|mgl64\.(Vec2\.(Len|Normalize)|Bezier.*|MakeBezier.*|CartesianToCylindical|CylindircalToSpherical))$
          msg: it calls functions of math whose last bit depends on the processor
  exclusions:
    rules:
      # These only show results, or check them.
      - linters: [forbidigo]
        path: _test\.go$|^internal/portable/|^cmd/cannonade/internal/table/|^scene/(window|web)/|^scene/internal/(app|audio|camera|hud|lab/view|render|scenegraph|ui)/
formatters:
  enable: [gofmt, goimports]
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
