name: drainplan review
description: Fails a pull request whose manifests hang a drain or stop new pods, and comments on it.

inputs:
  old:
    description: The old manifests or a cluster's dump, as a file or a folder. Leave it out with `new-application`.
  new:
    description: The new manifests, rendered, as a file or a folder.
    required: true
  new-application:
    description: Set to true if there is no old side.
    default: "false"
  namespace:
    description: The namespace of manifests that name none.
    default: default
  fail-on:
    description: What fails the step, as for `--fail-on`.
    default: warning
  waivers:
    description: A file of accepted findings, as for `--waivers`.
  comment:
    description: Set to false to write only the job's summary.
    default: "true"
  program:
    description: The path of a drainplan to use, in place of building one.
  token:
    description: A token that may write to pull requests.
    default: ${{ github.token }}

outputs:
  sarif:
    description: The path of the findings as SARIF.
    value: ${{ steps.review.outputs.sarif }}

runs:
  using: composite
  steps:
    - if: inputs.program == ''
      shell: bash
      run: cargo install --quiet --locked --path "$GITHUB_ACTION_PATH/../../../cli" --root "$RUNNER_TEMP/drainplan"
    - id: review
      shell: bash
      run: '"$GITHUB_ACTION_PATH/../../../scripts/review-action"'
      env:
        PROGRAM: ${{ inputs.program || format('{0}/drainplan/bin/drainplan', runner.temp) }}
        OLD: ${{ inputs.old }}
        NEW: ${{ inputs.new }}
        NEW_APPLICATION: ${{ inputs.new-application }}
        NAMESPACE: ${{ inputs.namespace }}
        FAIL_ON: ${{ inputs.fail-on }}
        WAIVERS: ${{ inputs.waivers }}
        PULL_REQUEST: ${{ inputs.comment == 'true' && github.event.pull_request.number || '' }}
        GH_TOKEN: ${{ inputs.token }}
