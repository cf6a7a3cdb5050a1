name: Set up habitpress
description: Puts habitpress on the PATH of a Linux job, from a release or from an archive in the workspace.
inputs:
  release:
    description: The tag of a release. Without it or an archive, the latest is used.
    required: false
  archive:
    description: The path of a bundle, or a pattern that matches one.
    required: false
  repository:
    description: The repository that has the release. By default it is this action's own.
    required: false
  token:
    description: A token that can read that repository.
    default: ${{ github.token }}
runs:
  using: composite
  steps:
    - run: '"$GITHUB_ACTION_PATH/Scripts/install-action"'
      shell: bash
      env:
        RELEASE: ${{ inputs.release }}
        ARCHIVE: ${{ inputs.archive }}
        REPOSITORY: ${{ inputs.repository || github.action_repository }}
        GH_TOKEN: ${{ inputs.token }}
