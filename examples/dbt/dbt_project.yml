# A dbt project that holds nothing but an exported tree. docs/reference/exports.md has the commands.
name: graduation
version: "1.0"
profile: graduation
