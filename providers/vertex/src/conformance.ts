/** What the testkit needs in order to check this provider. */
export default { env: { VERTEX_PROJECT_ID: 'conformance' } };
